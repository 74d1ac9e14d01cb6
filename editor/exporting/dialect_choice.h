#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// Says which dialect an imported file was read in, and offers to read it again in the next one.
void installDialectChoice(Workspace& workspace, SongFiles& files);

} // namespace holdline
