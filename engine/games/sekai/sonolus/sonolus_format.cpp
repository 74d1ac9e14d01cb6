#include "engine/games/sekai/sonolus/sonolus_format.h"

#include "engine/chart/band.h"
#include "engine/chart/validity.h"
#include "engine/edit/draft.h"
#include "engine/files/json_text.h"
#include "engine/formats/conversion/curve_fitting.h"
#include "engine/formats/conversion/steps.h"
#include "engine/games/free_field/free_field_steps.h"
#include "engine/games/sekai/sekai_steps.h"
#include "engine/games/sekai/sonolus/kept.h"
#include "engine/games/sekai/sonolus/slide.h"
#include "engine/games/sekai/sonolus/speed_changes.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace holdline::sonolus {
namespace {

constexpr const char* extendedDialect = "extended";

/// A collection has a place for these beside the level data.
constexpr std::array keptInCollection{Property::NoteSpeeds, Property::Bookmarks,    Property::GroupNames,
                                      Property::ChartName,  Property::Charter,      Property::Level,
                                      Property::OwnDetails, Property::PreviewStart, Property::PreviewLength,
                                      Property::Cover};

bool recognisesLevel(const QString& head)
{
    static const QRegularExpression keys(R"("(entities"\s*:\s*\[|bgmOffset"\s*:))",
                                         QRegularExpression::CaseInsensitiveOption);
    // No other format is gzipped. As text, gzip's second byte is the replacement character.
    return head.startsWith(QStringView(u"\x1f\xfffd\x08")) || (holdsJsonObject(head) && head.contains(keys));
}

void keepCurves(Conversion& conversion, int mostEase)
{
    const auto isKnown = [mostEase](const Easing& left, const Easing& right) {
        return left == right && easeOf(left).value_or(lastEase + 1) <= mostEase;
    };
    bakeCurves(conversion, [&](const Note& node) { return isKnown(node.leftEasing, node.rightEasing); });
    conversion.changeNotes([&](Note& note) {
        // What is left of other easings bends nothing.
        if (!isKnown(note.leftEasing, note.rightEasing)) {
            note.leftEasing = note.rightEasing = {};
        }
    });
}

/// An anchor has no colour of its own, so the hidden end of a slide comes back as critical as that slide.
void listRecolouredEnds(Conversion& conversion)
{
    forEachChain(conversion.chart, [&](const ChainPoints& points) {
        for (const std::size_t index : {std::size_t{0}, points.size() - 1}) {
            const Note& end = points[index].note;
            const sekai::Traits traits = sekai::traitsOf(end.kind);
            const StyleIndex style = points[std::min(index + 1, points.size() - 1)].note.style;
            if (points.size() > 1 && traits.form == sekai::Form::Hidden && traits.role != Role::Middle &&
                runOf(style) == Run::Held && traits.critical != sekai::profile()->styles[style].critical) {
                conversion.lose(
                    QCoreApplication::translate("Losses", "Hidden ends given the colour of their slide"),
                    end.tick);
            }
        }
    });
}

void dropWhatIsNewer(Conversion& conversion)
{
    conversion.changeNotes([&](Note& note) {
        // The bends that draw a newer step are written as they are.
        if (keptCode(note.extras, cornerKey, stepEase) != stepEase) {
            note.extras.erase(cornerKey);
        }
        Entity segment = keptEntity(note.extras, segmentKey);
        const double* kind = segment.number("segmentKind");
        if (kind && *kind != 0) {
            conversion.lose(QCoreApplication::translate("Losses", "Slides that lose their own colour"),
                            note.tick);
            segment.erase("segmentKind");
            keepEntity(note.extras, segment, segmentKey);
        }
    });
    conversion.filterEvents([&](Event& event) {
        if (event.extras.find(speedEaseKey)) {
            conversion.lose(QCoreApplication::translate("Losses", "Eased speed changes baked into ramps"),
                            event.tick);
            event.extras.erase(speedEaseKey);
        }
        return true;
    });
}

void askForNewerEngine(Chart& chart)
{
    ChartInfo info = chart.info();
    Entity initialization = keptEntity(info.extras);
    initialization.setIfAbsent("revision", 2.0);
    keepEntity(info.extras, initialization);
    chart.setInfo(std::move(info));
}

/// Ramps stay, as the engine has them, unless scrolling has to be put on seconds first.
void settleLevelTiming(Conversion& conversion)
{
    const auto runsOnSeconds = [](const ScrollGroup& group) {
        return group.basis == ScrollGroup::Basis::Time;
    };
    const Chart before = conversion.chart;
    flattenPauses(conversion);
    if (!std::ranges::all_of(conversion.chart.info().groups, runsOnSeconds)) {
        bakeRamps(conversion);
    }
    rebaseScrolling(conversion, ScrollGroup::Basis::Time);
    shiftNegativeBeats(conversion);
    moveOtherEntities(conversion.chart, [&, after = conversion.chart](Tick tick) {
        const Seconds time = before.timeAt(tick);
        return std::abs((after.timeAt(tick) - time).value) < 1e-9 ? tick : after.tickAt(time);
    });
    turnSpeedsIntoGroups(conversion, limits::groups);
}

/// Counts generously: a note may bring a connector or a simultaneous line, or both.
void refuseTooManyEntities(const Chart& chart)
{
    auto count = static_cast<double>(chart.events().size() + chart.info().groups.size() +
                                     otherEntities(chart.info().extras).size());
    for (const Note& note : chart.notes()) {
        count += 1 + (chart.profile().kindOf(note).visible ? 1 : 0) + (note.parent ? 1 : 0);
        if (note.parent && chart.profile().styleOf(note).action != Action::Guide) {
            count += 2 + 2 * std::max(0.0, toBeats(note.tick - chart.find(note.parent)->tick));
        }
    }
    if (count >= maxEntities) {
        throw Refusal{
            translatable("Core", "As level data, this chart would have more than 1,000,000 entities.")};
    }
}

void listDeadLinks(Conversion& conversion)
{
    for (std::size_t left = countDeadLinks(conversion.chart); left > 0; --left) {
        conversion.lose(QCoreApplication::translate("Losses", "Links from kept entities to missing notes"));
    }
}

void convertToLevel(Conversion& conversion)
{
    if (conversion.options.titlesAreKeptBeside) {
        conversion.keeps = keptInCollection;
    }
    if (conversion.chart.sharedProfile() != sekai::profile()) {
        changeProfile(conversion, sekai::profile());
        cutBackwardLinks(conversion);
    }
    const bool isExtended = conversion.options.dialect == extendedDialect;
    if (!isExtended) {
        fitCurves(conversion, {sekai::easings});
    }
    keepCurves(conversion, isExtended ? lastEase : lastStandardEase);
    splitForks(conversion);
    sekai::pointFlicksUp(conversion);
    listRecolouredEnds(conversion);
    placeRiders(conversion.chart);

    dropWhatIsNotKept(conversion);
    sekai::dropBookmarks(conversion, true);
    if (isExtended) {
        askForNewerEngine(conversion.chart);
    } else {
        dropWhatIsNewer(conversion);
    }
    settleLevelTiming(conversion);
    refuseTooManyEntities(conversion.chart);
    listDeadLinks(conversion);
}

} // namespace

Format describeLevelData()
{
    return {.name = "sonolus",
            .label = "Sonolus",
            .suffixes = {"gz"},
            .dialects = {{"standard", "Next SEKAI"},
                         {extendedDialect,
                          QCoreApplication::translate("LevelData", "Next SEKAI with the newer easings")}},
            .extrasPrefixes = {"sonolus."},
            // The cover lies beside the file.
            .keeps = {Property::NoteSpeeds, Property::Bookmarks, Property::GroupNames, Property::Cover},
            .recognises = recognisesLevel,
            .read = readLevel,
            .convert = convertToLevel,
            .write = [](const Song& song, const QString& /*dialect*/) {
                return writeLevel(song.charts.front());
            }};
}

} // namespace holdline::sonolus
