#pragma once

namespace holdline {

class SongFiles;
class Workspace;

/// Shows the progress of decoding, and asks for audio that is missing.
void installAudioStatus(Workspace& workspace, SongFiles& files);

} // namespace holdline
