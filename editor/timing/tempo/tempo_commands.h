#pragma once

namespace holdline {

class Workspace;

/// The tempo workbench with its commands, its panel and its timeline tools. Needs the transport and timeline.
void installTempoWorkbench(Workspace& workspace);

} // namespace holdline
