#pragma once

#include "editor/timeline/timeline_widget.h"
#include "tests/window_support/editor_window.h"

#include <QApplication>

namespace holdline::test {

/// The window, with the mouse aimed in beats and lanes.
class TimelineDriver : public EditorWindow {
public:
    using EditorWindow::EditorWindow;

    TimelineWidget* timeline() { return find<TimelineWidget>(); }

    QPoint at(double beat, double lane)
    {
        const TimelineView view = timeline()->view();
        return QPointF(view.xOf(lane), view.yOf(fromBeats(beat))).toPoint();
    }

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton)
    {
        moveMouse(timeline(), point, {}, modifiers);
        QTest::mouseClick(timeline(), button, modifiers, point);
    }

    /// Types into whatever has the focus, and presses Enter.
    void enter(const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        press("Return");
    }

    /// "kind beat x+width" for each note in order, with "<" before a node.
    QString notes()
    {
        QStringList rows;
        for (const Note& note : chart().notes()) {
            rows << QString("%1%2 %3 %4+%5")
                        .arg(note.parent ? "<" : "", chart().profile().kindOf(note).name.c_str())
                        .arg(toBeats(note.tick))
                        .arg(note.x)
                        .arg(note.width);
        }
        return rows.join(", ");
    }
};

} // namespace holdline::test
