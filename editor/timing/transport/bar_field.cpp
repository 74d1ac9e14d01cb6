#include "editor/timing/transport/bar_field.h"

#include <QKeyEvent>

namespace holdline {

BarField::BarField(QWidget& nextFocus) : m_nextFocus(nextFocus)
{
    setKeyboardTracking(false);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
}

bool BarField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space) {
            interpretText();
            return false;
        }
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Escape || key == Qt::Key_Return) {
            event->accept();
            return true;
        }
    }
    return QDoubleSpinBox::event(event);
}

void BarField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        const QSignalBlocker quiet(this);
        setValue(value());
    } else {
        QDoubleSpinBox::keyPressEvent(event);
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_nextFocus.setFocus();
    }
}

} // namespace holdline
