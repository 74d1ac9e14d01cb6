#pragma once

#include "editor/shell/workspace.h"

#include <QMainWindow>

namespace holdline {

/// Holds the workspace and its features, and remembers their layout.
class MainWindow : public QMainWindow {
public:
    MainWindow();

    Workspace& workspace() { return m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Workspace m_workspace;
};

} // namespace holdline
