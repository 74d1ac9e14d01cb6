#pragma once

#include "app/main_window.h"

#include <QTest>

namespace holdline::test {

/// The real main window, shown and active at 1280 by 720, with fresh settings.
class EditorWindow {
public:
    EditorWindow();
    explicit EditorWindow(Song song);

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    Document& document() { return workspace().document(); }
    const Chart& chart() { return document().chart(); }

    /// Types a key, such as "Ctrl+Z", into whatever has the focus.
    void press(const QString& keys);
    /// Runs a command as its menu item would. False if it is missing or disabled.
    bool trigger(const QString& id);
    QString statusMessage() const;

    template <class Widget>
    Widget* find(const QString& name = {})
    {
        return m_window->findChild<Widget*>(name);
    }

private:
    std::unique_ptr<MainWindow> m_window;
};

/// Presses, moves in a few steps, and releases unless told not to.
void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}, bool release = true);
/// Unlike QTest::mouseMove(), carries buttons and modifiers, and needs no real cursor.
void moveMouse(QWidget* widget, QPoint to, Qt::MouseButtons buttons = {},
               Qt::KeyboardModifiers modifiers = {});

/// Hands the next modal dialog to `answer`, which must close it. Call this before what opens the dialog.
void onNextDialog(QObject* lifetime, std::function<void(QDialog&)> answer);
/// Answers the next file dialog by typing this path.
void chooseFileNext(QObject* lifetime, const QString& path);

} // namespace holdline::test
