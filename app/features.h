#pragma once

namespace holdline {

class Workspace;

/// Gives the window everything it has. The order is that of the menus' sections and the panels' tabs.
void installFeatures(Workspace& workspace);

} // namespace holdline
