#pragma once

namespace holdline {

class EventEditor;
class TimelineWidget;
class Workspace;

/// The right button: picks what is under it and offers the commands for that, or deletes it if so set.
void installContextMenu(Workspace& workspace, TimelineWidget& timeline, EventEditor& events);

} // namespace holdline
