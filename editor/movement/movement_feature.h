#pragma once

namespace holdline {

class Workspace;

/// Docks the movement panel, and ties it to the song and the preview.
void installMovement(Workspace& workspace);

} // namespace holdline
