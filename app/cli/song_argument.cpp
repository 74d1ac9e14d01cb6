#include "app/cli/song_argument.h"

#include "engine/chart/validity.h"
#include "engine/packages/open_song.h"

#include <QFileInfo>

namespace holdline::cli {
namespace {

struct SongArgumentWords {
    Q_DECLARE_TR_FUNCTIONS(SongArgument)
};

} // namespace

void addSongArgument(Invocation& invocation, const QString& name)
{
    invocation.addArgument(name, SongArgumentWords::tr("A chart file, song archive or song folder."));
    invocation.addOption({"chart"}, "N", SongArgumentWords::tr("Which of its charts, from 0."));
    invocation.addOption({"dialect"}, "NAME",
                         SongArgumentWords::tr("Read it in this dialect, instead of guessing."));
}

SongArgument openSongArgument(const Invocation& invocation, bool checksAudio)
{
    const QString path = invocation.argument(0);
    const auto chart = static_cast<std::size_t>(invocation.integer("chart", 0, limits::charts - 1, 0));
    SongArgument opened{openSong(path, {invocation.text("dialect", QString())}), chart};
    dialectOption(invocation, "dialect", *opened.loaded.format);
    if (chart >= opened.song().charts.size()) {
        throw UsageError{SongArgumentWords::tr("There is no chart %1: the last is chart %2.")
                             .arg(chart)
                             .arg(opened.song().charts.size() - 1)};
    }
    QStringList warnings = opened.loaded.warnings;
    const QString audio = QString::fromStdString(opened.song().audioOf(opened.chart()));
    if (checksAudio && !audio.isEmpty() && !QFileInfo::exists(audio)) {
        warnings << SongArgumentWords::tr("The audio file %1 is missing.").arg(audio);
    }
    for (const QString& warning : warnings) {
        printError(SongArgumentWords::tr("warning: %1: %2").arg(path, warning.simplified()));
    }
    return opened;
}

QString dialectOption(const Invocation& invocation, const QString& option, const Format& format)
{
    QString dialect = invocation.text(option, QString());
    QStringList names;
    for (const Format::Dialect& known : format.dialects) {
        names << known.name;
    }
    if (!dialect.isEmpty() && !names.contains(dialect)) {
        throw UsageError{names.empty()
                             ? SongArgumentWords::tr("%1 has no dialects.").arg(format.label)
                             : SongArgumentWords::tr("--%1 takes one of: %2.").arg(option, names.join(", "))};
    }
    return dialect;
}

} // namespace holdline::cli
