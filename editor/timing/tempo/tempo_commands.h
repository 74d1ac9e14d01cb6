#pragma once

namespace holdline {

class TimelineWidget;
class Workspace;

/// The tempo workbench with its commands, its panel and its timeline tools. Needs the transport.
void installTempoWorkbench(Workspace& workspace, TimelineWidget& timeline);

} // namespace holdline
