#include "editor/words/game_words.h"

#include "editor/shell/workspace.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace holdline {
namespace {

/// Qt's own strings, a game's own labels, what speaks of files and of other games, and the movement tables.
bool keepsItsWords(const char* context)
{
    static const QRegularExpression contexts("^(Q[A-Z]|Words|Profile|Look|Losses|Layouts)|Reader|Parser|"
                                             "Export|Convert|HarmList|ChartView|SlideFigures");
    return QString(context).contains(contexts);
}

} // namespace

GameWords::GameWords(Workspace& workspace) : QTranslator(&workspace), m_workspace(workspace)
{
    QCoreApplication::installTranslator(this);
    // Connected first, so that the features fill in their texts afterwards.
    connect(&workspace.document(), &Document::chartReplaced, this, &GameWords::followOpenGame);
    // The menus are older than this.
    for (const QAction* menu : workspace.window().menuBar()->actions()) {
        m_spoken.insert(menu->text(), menu->text());
    }
}

GameWords::~GameWords()
{
    QCoreApplication::removeTranslator(this);
}

void GameWords::followOpenGame()
{
    speakFor(m_workspace.document().chart().game());
}

QString GameWords::translate(const char* context, const char* source, const char* disambiguation,
                             int count) const
{
    // The other translators are asked first, through the application, which asks this one again.
    thread_local bool isAsking = false;
    if (isAsking || keepsItsWords(context)) {
        return {};
    }
    const QScopedValueRollback asking(isAsking, true);
    const QString general = QCoreApplication::translate(context, source, disambiguation, count);
    const std::scoped_lock lock(m_guard);
    auto spoken = m_spoken.find(general);
    if (spoken == m_spoken.end()) {
        spoken = m_spoken.insert(general, m_wording ? (*m_wording)(general) : general);
    }
    return *spoken;
}

void GameWords::speakFor(const Game& game)
{
    if (std::exchange(m_game, &game) == &game) {
        return;
    }
    const Wording wording(game);
    const auto before = [was = m_wording](const QString& general) { return was ? (*was)(general) : general; };
    QHash<QString, QString> changes;
    {
        const std::scoped_lock lock(m_guard);
        m_wording = wording;
        QStringList unchanged;
        for (auto spoken = m_spoken.begin(); spoken != m_spoken.end(); ++spoken) {
            const QString now = wording(spoken.key());
            if (now != *spoken) {
                changes.insert(std::exchange(*spoken, now), now);
            } else {
                unchanged << now;
            }
        }
        // Sekai's "Step" stands for "Node", but the Play menu's does not.
        for (const QString& text : std::as_const(unchanged)) {
            changes.remove(text);
        }
    }
    rewordWidgets(changes);
    for (const auto& [command, action] : m_workspace.commands().entries()) {
        // Some commands, such as Undo, change their own text.
        if (before(command.text) != wording(command.text)) {
            action->setText(wording(command.text));
        }
        action->setStatusTip(wording(command.hint));
    }
}

/// Most widgets are given their text once, when the window is made.
void GameWords::rewordWidgets(const QHash<QString, QString>& changes)
{
    const auto reword = [&](QObject* object, const char* property) {
        if (const auto change = changes.find(object->property(property).toString());
            change != changes.end()) {
            object->setProperty(property, *change);
        }
    };
    QSet<QAction*> actions;
    for (QWidget* widget : QApplication::allWidgets()) {
        reword(widget, "toolTip");
        if (qobject_cast<QLabel*>(widget) || qobject_cast<QAbstractButton*>(widget)) {
            reword(widget, "text");
        } else if (qobject_cast<QDockWidget*>(widget)) {
            reword(widget, "windowTitle");
        } else if (const auto* list = qobject_cast<QTreeWidget*>(widget)) {
            QTreeWidgetItem* header = list->headerItem();
            for (int column = 0; column < header->columnCount(); ++column) {
                header->setText(column, changes.value(header->text(column), header->text(column)));
            }
        }
        for (QAction* action : widget->actions()) {
            actions.insert(action);
        }
    }
    for (QAction* action : std::as_const(actions)) {
        reword(action, "text");
    }
}

} // namespace holdline
