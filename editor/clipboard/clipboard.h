#pragma once

namespace holdline {

class Workspace;

/// Cut, copy, paste, duplicate and delete. The system's clipboard holds a piece as text.
void installClipboard(Workspace& workspace);

} // namespace holdline
