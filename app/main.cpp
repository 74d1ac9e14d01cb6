#include "app/application.h"
#include "app/cli/commands.h"
#include "app/main_window.h"
#include "editor/shell/theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace holdline;
    if (argc > 1 && cli::isCommand(argv[1])) {
        // Painting text needs a QGuiApplication, but no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QGuiApplication application(argc, argv);
        setUpApplication();
        return cli::runCommand(QGuiApplication::arguments().mid(1));
    }
    const QApplication application(argc, argv);
    setUpApplication();
    applyTheme(Theme::Dark);
    MainWindow window;
    window.show();
    return QApplication::exec();
}
