#include "tests/engine/formats/lane_games/lane_files.h"

#include "engine/formats/registry.h"

namespace holdline::test {

Loaded loadAs(const QString& suffix, const QByteArray& bytes)
{
    return loadSong(Source{"chart." + suffix, bytes});
}

QString refusalOf(const QString& suffix, const QByteArray& bytes)
{
    try {
        loadAs(suffix, bytes);
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

Converted convertFor(const QString& suffix, const Song& song)
{
    const Format& format = *formatOfSuffix("chart." + suffix);
    return convertSong(song, format.holdsManyCharts ? std::nullopt : std::optional<std::size_t>(0), format);
}

QByteArray writeAs(const QString& suffix, const Song& song)
{
    return writeAt("chart." + suffix, song);
}

QByteArray writeAt(const QString& path, const Song& song)
{
    const Converted converted = convertFor(QFileInfo(path).suffix(), song);
    return converted.format->write(withPathsRelativeTo(converted.song, path), converted.dialect);
}

QString listNotes(const Chart& chart)
{
    std::vector<std::tuple<qint64, double, std::string>> notes;
    notes.reserve(chart.notes().size());
    for (const Note& note : chart.notes()) {
        notes.emplace_back(qRound64(chart.timeAt(note.tick).value * 1000), note.x,
                           chart.profile().kindOf(note).name);
    }
    std::ranges::sort(notes);
    QStringList list;
    for (const auto& [time, lane, kind] : notes) {
        list << QString("%1 %2 %3").arg(QString::fromStdString(kind)).arg(lane).arg(time);
    }
    return list.join(", ");
}

void changeNoteAt(Chart& chart, int milliseconds, const std::function<void(Note&)>& change)
{
    Note note = *chart.notesFrom(chart.tickAt(Seconds((milliseconds - 0.5) / 1000)));
    change(note);
    chart.put(std::move(note));
}

void addEvents(Chart& chart, const std::vector<Event>& events)
{
    std::vector<Event> all(chart.events().begin(), chart.events().end());
    all.insert(all.end(), events.begin(), events.end());
    chart.setEvents(std::move(all));
}

void changeInfo(Chart& chart, const std::function<void(ChartInfo&)>& change)
{
    ChartInfo info = chart.info();
    change(info);
    chart.setInfo(std::move(info));
}

} // namespace holdline::test
