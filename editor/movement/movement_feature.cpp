#include "editor/movement/movement_feature.h"

#include "editor/movement/chart_view.h"
#include "editor/movement/movement_panel.h"
#include "editor/shell/workspace.h"

#include <QCheckBox>

namespace holdline {

void installMovement(Workspace& workspace)
{
    auto* panel = new MovementPanel;
    auto* chartView = new ChartView(panel->settings(), workspace.document(), workspace.playhead());
    panel->addView(chartView, MovementPanel::tr("Chart"));
    workspace.addPanel({.id = "movement", .title = MovementPanel::tr("Movement"), .widget = panel});

    const auto addCommand = [&](Command command) {
        command.menu = Menu::View;
        command.section = "movement";
        command.submenu = MovementPanel::tr("Integer Movement");
        workspace.addCommand(std::move(command));
    };
    addCommand({.id = "movement.save-preset",
                .text = MovementPanel::tr("Save Movement Preset…"),
                .run = [panel] { panel->savePreset(); }});
    addCommand({.id = "movement.export",
                .text = MovementPanel::tr("Export from Movement Panel…"),
                .run = [&workspace, panel] {
                    workspace.showPanel("movement");
                    panel->offerExports();
                }});
}

} // namespace holdline
