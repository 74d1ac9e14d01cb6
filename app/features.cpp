#include "app/features.h"

#include "editor/document/history_commands.h"
#include "editor/keys/command_palette.h"
#include "editor/keys/keys_dialog.h"
#include "editor/movement/movement_feature.h"
#include "editor/panels/charts/chart_commands.h"
#include "editor/panels/history/history_panel.h"
#include "editor/panels/navigation/bookmarks.h"
#include "editor/panels/navigation/go_to.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/timing/transport/transport.h"

namespace holdline {

void installFeatures(Workspace& workspace)
{
    installHistoryCommands(workspace);
    installTransport(workspace);
    installMovement(workspace);
    installCharts(workspace);
    installGoTo(workspace);
    installBookmarks(workspace);
    installProblems(workspace);
    installHistoryPanel(workspace);
    installCommandPalette(workspace);
    installKeys(workspace);
}

} // namespace holdline
