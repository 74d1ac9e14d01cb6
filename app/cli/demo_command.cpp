#include "app/cli/demo_command.h"

#include "app/cli/invocation.h"
#include "engine/demo/demo_song.h"
#include "engine/files/file_error.h"

#include <QDir>
#include <QJsonObject>

namespace holdline::cli {

int runDemo(Invocation& invocation)
{
    invocation.addArgument(
        "FOLDER", QCoreApplication::translate("Commands", "Where to write demo.holdline and demo.wav."));
    invocation.addFlag("force",
                       QCoreApplication::translate("Commands", "Replace a demo that is already there."));
    invocation.addJsonFlag();
    invocation.parse();

    const QString existing = QDir(invocation.argument(0)).filePath("demo.holdline");
    if (QFileInfo::exists(existing) && !invocation.isSet("force")) {
        throw FileError(existing, 0,
                        QCoreApplication::translate("Commands", "exists already; --force replaces it"));
    }
    const QString path = writeDemo(invocation.argument(0));
    if (invocation.isSet("json")) {
        print(QJsonDocument(QJsonObject{{"chart", path}}));
    } else {
        print(QDir::toNativeSeparators(path));
    }
    return 0;
}

} // namespace holdline::cli
