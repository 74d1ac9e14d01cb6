#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// Covers the timeline with ways to begin, until a song is opened or changed.
void showStartScreen(Workspace& workspace, SongFiles& files);

} // namespace holdline
