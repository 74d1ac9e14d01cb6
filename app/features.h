#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// Gives the window everything it has. The order is that of the menus' sections and the panels' tabs.
SongFiles& installFeatures(Workspace& workspace);

} // namespace holdline
