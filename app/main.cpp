#include "app/application.h"
#include "app/cli/commands.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    // Painting text needs a QGuiApplication, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    holdline::setUpApplication();
    return holdline::cli::runCommand(QGuiApplication::arguments().mid(1));
}
