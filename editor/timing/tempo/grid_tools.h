#pragma once

namespace holdline {

class TempoWorkbench;
class TimelineWidget;
class Workspace;

/// The timeline's tools for sliding the grid and pinning beats, and its picture of the grid on trial.
void installGridTools(Workspace& workspace, TempoWorkbench& workbench, TimelineWidget& timeline);

} // namespace holdline
