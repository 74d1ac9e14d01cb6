#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// The File menu with its recent files, dropping a file on the window, and the window's title.
SongFiles& installFileCommands(Workspace& workspace);

/// Goes last in the File menu.
void installQuitCommand(Workspace& workspace);

} // namespace holdline
