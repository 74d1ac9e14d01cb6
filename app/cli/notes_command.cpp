#include "app/cli/notes_command.h"

#include "app/cli/song_argument.h"

#include <QJsonObject>

namespace holdline::cli {
namespace {

QString noteAsJson(const Chart& chart, const Note& note)
{
    const QJsonObject json{
        {"id", static_cast<qint64>(note.id.value)},
        {"kind", QString::fromStdString(chart.profile().kindOf(note).name)},
        {"beat", toBeats(note.tick)},
        {"time_s", chart.timeAt(note.tick).value},
        {"x", note.x},
        {"width", note.width},
        {"parent", note.parent ? QJsonValue(static_cast<qint64>(note.parent.value)) : QJsonValue()}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QString notesRow(const QStringList& cells)
{
    QString row;
    for (const QString& cell : cells.first(cells.size() - 1)) {
        row += cell.rightJustified(10) + ' ';
    }
    return row + ' ' + cells.last();
}

} // namespace

int runNotes(Invocation& invocation)
{
    addSongArgument(invocation);
    invocation.addJsonFlag();
    invocation.parse();
    const SongArgument opened = openSongArgument(invocation);
    const Chart& chart = opened.chart();

    if (invocation.isSet("json")) {
        // A note at a time: one document of a million notes would take most of a gigabyte.
        print("[");
        for (const Note& note : chart.notes()) {
            print(noteAsJson(chart, note) + (&note == chart.notes().last() ? "" : ","));
        }
        print("]");
        return 0;
    }
    print(notesRow({"id", "beat", "time_s", "x", "width", "parent", "kind"}));
    for (const Note& note : chart.notes()) {
        print(notesRow({QString::number(note.id.value), QString::number(toBeats(note.tick), 'f', 3),
                        QString::number(chart.timeAt(note.tick).value, 'f', 3), QString::number(note.x),
                        QString::number(note.width), note.parent ? QString::number(note.parent.value) : "-",
                        QString::fromStdString(chart.profile().kindOf(note).name)}));
    }
    return 0;
}

} // namespace holdline::cli
