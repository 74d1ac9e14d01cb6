#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// The journal, the offer to recover after a crash, backups, and the watch on the open file.
void installRecovery(Workspace& workspace, SongFiles& files);

} // namespace holdline
