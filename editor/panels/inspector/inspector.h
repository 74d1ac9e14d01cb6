#pragma once

namespace holdline {

class Workspace;

/// Shows the properties of what is selected, and changes them for all of it at once.
void installInspector(Workspace& workspace);

} // namespace holdline
