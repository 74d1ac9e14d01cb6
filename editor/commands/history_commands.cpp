#include "editor/commands/history_commands.h"

#include "editor/shell/workspace.h"

#include <QAction>
#include <QCoreApplication>

namespace holdline {
namespace {

struct HistoryText {
    Q_DECLARE_TR_FUNCTIONS(HistoryText)
};

} // namespace

void installHistoryCommands(Workspace& workspace)
{
    Document& document = workspace.document();
    const History& history = document.history();
    TrialHistory& trial = workspace.trialHistory();
    QAction* undo =
        workspace.addCommand({.id = "edit.undo",
                              .menu = Menu::Edit,
                              .section = "history",
                              .text = HistoryText::tr("&Undo"),
                              .keys = {{"Ctrl+Z"}},
                              .icon = "undo",
                              .run = [&] { trial.canUndo() ? trial.undo() : void(document.undo()); },
                              .enabled = [&] { return trial.canUndo() || history.canUndo(); }});
    QAction* redo =
        workspace.addCommand({.id = "edit.redo",
                              .menu = Menu::Edit,
                              .section = "history",
                              .text = HistoryText::tr("&Redo"),
                              .keys = {{"Ctrl+Y"}, {"Ctrl+Shift+Z"}},
                              .icon = "redo",
                              .run = [&] { trial.canRedo() ? trial.redo() : void(document.redo()); },
                              .enabled = [&] { return trial.canRedo() || history.canRedo(); }});
    const auto name = [&history, &trial, undo, redo] {
        const auto label = [&](bool isOnTrial, std::size_t index) {
            return isOnTrial ? HistoryText::tr("Change the grid on trial")
                             : QString::fromStdString(history.edits()[index].label).replace('&', "&&");
        };
        undo->setText(trial.canUndo() || history.canUndo()
                          ? HistoryText::tr("&Undo: %1").arg(label(trial.canUndo(), history.position() - 1))
                          : HistoryText::tr("&Undo"));
        redo->setText(trial.canRedo() || history.canRedo()
                          ? HistoryText::tr("&Redo: %1").arg(label(trial.canRedo(), history.position()))
                          : HistoryText::tr("&Redo"));
    };
    QObject::connect(&document, &Document::stateChanged, undo, name);
    QObject::connect(&trial, &TrialHistory::changed, undo, name);
    QObject::connect(&trial, &TrialHistory::changed, &workspace.commands(), &Commands::refresh);
}

} // namespace holdline
