#pragma once

namespace holdline {

class Workspace;

/// The manual, which is compiled in, and the About box.
void installHelp(Workspace& workspace);

} // namespace holdline
