#pragma once

#include "editor/shell/workspace.h"

#include <QMainWindow>

namespace holdline {

class SongFiles;

/// Holds the workspace and its features, and remembers their layout.
class MainWindow : public QMainWindow {
public:
    MainWindow();

    Workspace& workspace() { return m_workspace; }
    SongFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Workspace m_workspace;
    SongFiles& m_files;
};

} // namespace holdline
