#pragma once

namespace holdline {

class Workspace;

void installGoTo(Workspace& workspace);

} // namespace holdline
