#pragma once

namespace holdline {

class Workspace;

/// Lists the undo steps. Choosing one undoes or redoes up to it.
void installHistoryPanel(Workspace& workspace);

} // namespace holdline
