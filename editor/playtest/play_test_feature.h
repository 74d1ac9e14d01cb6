#pragma once

namespace holdline {

class PreviewWidget;
class TimelineWidget;
class Workspace;

/// The play-test's commands and panels, its part in the preview, and its misses on the timeline.
void installPlayTest(Workspace& workspace, PreviewWidget& preview, TimelineWidget& timeline);

} // namespace holdline
