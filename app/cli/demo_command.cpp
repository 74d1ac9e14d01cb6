#include "app/cli/demo_command.h"

#include "app/cli/invocation.h"
#include "engine/demo/demo_song.h"

#include <QDir>
#include <QJsonObject>

namespace holdline::cli {

int runDemo(Invocation& invocation)
{
    invocation.addArgument(
        "FOLDER", QCoreApplication::translate("Commands", "Where to write demo.holdline and demo.wav."));
    invocation.addJsonFlag();
    invocation.parse();

    const QString path = writeDemo(invocation.argument(0));
    if (invocation.isSet("json")) {
        print(QJsonDocument(QJsonObject{{"chart", path}}));
    } else {
        print(QDir::toNativeSeparators(path));
    }
    return 0;
}

} // namespace holdline::cli
