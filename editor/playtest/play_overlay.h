#pragma once

namespace holdline {

class PlayTest;
class PreviewWidget;
class Workspace;

/// While a play-test is under way, the preview shows the player's hits, keys and judgements, not autoplay's.
void showPlayTestIn(PreviewWidget& preview, Workspace& workspace, const PlayTest& test);

} // namespace holdline
