#include "editor/commands/command_button.h"

#include "editor/shell/commands.h"

#include <QAction>
#include <QPushButton>

namespace holdline {

QPushButton* commandButton(const Commands& commands, const QString& id, const QString& text)
{
    QAction* action = commands.find(id);
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setToolTip(action->statusTip().isEmpty() ? action->text() : action->statusTip());
    button->setEnabled(action->isEnabled());
    // A click leaves the keyboard with the timeline.
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

} // namespace holdline
