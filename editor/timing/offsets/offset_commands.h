#pragma once

namespace holdline {

class Transport;
class Workspace;

void installOffsetCommands(Workspace& workspace, Transport& transport);

} // namespace holdline
