#pragma once

namespace holdline {

class Workspace;

/// Qt lets a window's shortcuts win over most controls, which would leave lists, drop-downs and sliders deaf
/// to the arrow keys. This gives those keys to the control that has the focus; Esc hands the focus back to
/// the timeline.
void letFocusedControlsKeepTheirKeys(Workspace& workspace);

} // namespace holdline
