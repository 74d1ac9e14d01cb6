#include "app/features.h"

#include "editor/document/history_commands.h"
#include "editor/movement/movement_feature.h"
#include "editor/timing/transport/transport.h"

namespace holdline {

void installFeatures(Workspace& workspace)
{
    installHistoryCommands(workspace);
    installTransport(workspace);
    installMovement(workspace);
}

} // namespace holdline
