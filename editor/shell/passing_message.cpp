#include "editor/shell/passing_message.h"

#include <QAccessible>
#include <QEvent>

namespace holdline {

PassingMessage::PassingMessage(QWidget& covered) : QLabel(&covered)
{
    setObjectName("message");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(8, 4, 8, 4);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Button);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    covered.installEventFilter(this);
    m_lifetime.setSingleShot(true);
    m_lifetime.callOnTimeout(this, [this] { say({}); });
}

void PassingMessage::say(const QString& message)
{
    setText(message);
    setVisible(!message.isEmpty());
    if (!message.isEmpty()) {
        place();
        raise();
        m_lifetime.start(5000);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

bool PassingMessage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void PassingMessage::place()
{
    constexpr int gap = 6;
    const int oneLine = fontMetrics().horizontalAdvance(text()) + 20;
    const int wide = std::min(oneLine, parentWidget()->width() - 2 * gap);
    const int high = heightForWidth(wide);
    setGeometry(gap, parentWidget()->height() - high - gap, wide, high);
}

} // namespace holdline
