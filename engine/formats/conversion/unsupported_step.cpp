#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

#include <utility>

namespace holdline {
namespace {

void dropFromNotes(Conversion& conversion, const Unsupported& unsupported)
{
    const QString speeds = QCoreApplication::translate("Losses", "Notes that lose their own speed");
    const QString keyframes = QCoreApplication::translate("Losses", "Notes that lose their keyframes");
    const QString arrivals = QCoreApplication::translate("Losses", "Notes that lose their way of arriving");
    static const Note plain;
    conversion.changeNotes([&](Note& note) {
        const auto drop = [&](bool goes, auto field, const QString& what) {
            if (goes && note.*field != plain.*field) {
                note.*field = plain.*field;
                conversion.lose(what, note.tick);
            }
        };
        drop(unsupported.noteSpeeds, &Note::speed, speeds);
        drop(unsupported.keyframes, &Note::keyframes, keyframes);
        drop(unsupported.arrivals, &Note::arrival, arrivals);
    });
}

void dropEvents(Conversion& conversion, const Unsupported& unsupported)
{
    bool hasFirstMetre = false;
    conversion.filterEvents([&](Event& event) {
        if (const auto* zoom = event.as<Zoom>(); zoom && unsupported.zooms) {
            if (zoom->factor != 1) {
                conversion.lose(QCoreApplication::translate("Losses", "Zooms dropped"), event.tick);
            }
            return false;
        }
        if (event.as<Bookmark>() && unsupported.bookmarks) {
            conversion.lose(QCoreApplication::translate("Losses", "Bookmarks dropped"), event.tick);
            return false;
        }
        if (const auto* metre = event.as<Metre>(); metre && unsupported.metres) {
            if (*metre != Metre() || event.tick.value % Metre().barLength().value != 0) {
                conversion.lose(QCoreApplication::translate("Losses", "Metres dropped, for bars of 4/4"),
                                event.tick);
            }
            event.value = Metre();
            return event.tick == Tick(0) && !std::exchange(hasFirstMetre, true);
        }
        return true;
    });
}

void dropNames(Conversion& conversion, const Unsupported& unsupported)
{
    const auto drop = [&](bool goes, std::string& text, const QString& what) {
        if (goes && !text.empty()) {
            text.clear();
            conversion.lose(what);
        }
    };
    const bool isAlone = !conversion.options.titlesAreKeptBeside;
    ChartInfo info = conversion.chart.info();
    drop(unsupported.title && isAlone, conversion.song.title,
         QCoreApplication::translate("Losses", "Title dropped"));
    drop(unsupported.artist && isAlone, conversion.song.artist,
         QCoreApplication::translate("Losses", "Artist dropped"));
    drop(unsupported.chartName, info.name, QCoreApplication::translate("Losses", "Chart name dropped"));
    drop(unsupported.charter, info.charter, QCoreApplication::translate("Losses", "Charter dropped"));
    drop(unsupported.level, info.level, QCoreApplication::translate("Losses", "Level dropped"));
    for (ScrollGroup& group : info.groups) {
        drop(unsupported.groupNames, group.name,
             QCoreApplication::translate("Losses", "Names of scroll groups dropped"));
    }
    conversion.chart.setInfo(std::move(info));
}

} // namespace

void dropUnsupported(Conversion& conversion, const Unsupported& unsupported)
{
    dropFromNotes(conversion, unsupported);
    dropEvents(conversion, unsupported);
    dropNames(conversion, unsupported);
}

} // namespace holdline
