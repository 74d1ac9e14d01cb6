#include "app/main_window.h"

#include "app/features.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>

namespace holdline {

MainWindow::MainWindow() : m_workspace(*this)
{
    setWindowIcon(QIcon(":/icons/holdline.svg"));
    installFeatures(m_workspace);
    resize(1280, 720);

    m_workspace.addCommand({.id = "view.reset-layout",
                            .menu = Menu::View,
                            .section = "layout",
                            .text = QCoreApplication::translate("MainWindow", "Reset Layout"),
                            .run = [this, usual = saveState()] { restoreState(usual); }});
    restoreGeometry(m_workspace.settings().value("window/geometry").toByteArray());
    restoreState(m_workspace.settings().value("window/layout").toByteArray());
    centralWidget()->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_workspace.mayClose());
    m_workspace.settings().setValue("window/geometry", saveGeometry());
    m_workspace.settings().setValue("window/layout", saveState());
}

} // namespace holdline
