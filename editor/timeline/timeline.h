#pragma once

namespace holdline {

class TimelineWidget;
class Workspace;

/// Makes the timeline the centre of the window, with its layers, tools, minimap, tool bar and commands.
TimelineWidget& installTimeline(Workspace& workspace);

} // namespace holdline
