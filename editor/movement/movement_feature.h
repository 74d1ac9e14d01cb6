#pragma once

namespace holdline {

class PreviewWidget;
class Workspace;

/// Docks the movement panel, and ties it to the song and the preview.
void installMovement(Workspace& workspace, PreviewWidget& preview);

} // namespace holdline
