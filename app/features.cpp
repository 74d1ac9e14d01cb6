#include "app/features.h"

#include "editor/document/history_commands.h"

namespace holdline {

void installFeatures(Workspace& workspace)
{
    installHistoryCommands(workspace);
}

} // namespace holdline
