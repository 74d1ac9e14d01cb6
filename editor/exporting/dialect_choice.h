#pragma once

namespace holdline {

class Workspace;

/// Says which dialect an imported file was read in, and offers to read it again in the next one.
void installDialectChoice(Workspace& workspace);

} // namespace holdline
