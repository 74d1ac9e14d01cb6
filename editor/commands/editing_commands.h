#pragma once

namespace holdline {

class Workspace;

// The menu commands for the operations of engine/edit/operations/.

void installSelectCommands(Workspace& workspace);
void installNoteCommands(Workspace& workspace);
void installMoveCommands(Workspace& workspace);
void installChainCommands(Workspace& workspace);
void installSpeedCommands(Workspace& workspace);
void installSpliceCommands(Workspace& workspace);

} // namespace holdline
