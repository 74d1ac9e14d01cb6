#pragma once

namespace holdline {

class TimelineWidget;
class Workspace;

/// Zooming, and stepping the cursor along the grid.
void installViewCommands(Workspace& workspace, TimelineWidget& timeline);

} // namespace holdline
