#include "engine/chart/band.h"
#include "engine/edit/baking.h"
#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

namespace holdline {
namespace {

KindIndex branchHeadKind(const Profile& profile, const BandStyle& style)
{
    if (!profile.kinds[style.head].judged) {
        return style.head;
    }
    const auto unjudged = std::ranges::find_if(profile.kinds, [&](const NoteKind& kind) {
        return kind.role == Role::Head && !kind.judged && kind.action != Action::Guide;
    });
    return unjudged == profile.kinds.end() ? style.head
                                           : static_cast<KindIndex>(unjudged - profile.kinds.begin());
}

} // namespace

void bakeCurves(Conversion& conversion, const std::function<bool(const Note&)>& keeps)
{
    const Chart before = conversion.chart;
    const QString what = QCoreApplication::translate("Losses", "Curves baked into straight bands");
    std::vector<NoteId> curved;
    for (const Note& node : before.notes()) {
        // A rider's band belongs to the curve of the next node that shapes the path.
        const bool isRiding = node.rides && before.childrenOf(node.id).size() == 1;
        const bool isEased = !node.leftEasing.isLinear() || !node.rightEasing.isLinear();
        if (!node.parent || isRiding || !isEased || (keeps && keeps(node))) {
            continue;
        }
        if (bandShape(before, node).isStraight()) {
            Note straight = node;
            straight.leftEasing = straight.rightEasing = {};
            conversion.chart.put(std::move(straight));
        } else {
            curved.push_back(node.id);
            conversion.lose(what, before.find(node.parent)->tick);
        }
    }
    const BakeOptions options{conversion.options.division.value_or(0), conversion.options.tolerance, true};
    for (const BakedBand& band : planBaking(before, curved, options)) {
        band.build([&](Note note) { return conversion.add(std::move(note)); },
                   [&](Note note) { conversion.chart.put(std::move(note)); });
    }
}

void settleRiders(Conversion& conversion)
{
    const QString what = QCoreApplication::translate("Losses", "Riding nodes fixed where they are");
    conversion.changeNotes([&](Note& note) {
        if (note.rides) {
            note.rides = false;
            note.leftEasing = note.rightEasing = {};
            conversion.lose(what, note.tick);
        }
    });
}

void splitForks(Conversion& conversion)
{
    const Chart before = conversion.chart;
    for (const Note& fork : before.notes()) {
        const std::vector<NoteId> children = before.childrenOf(fork.id);
        if (children.size() < 2) {
            continue;
        }
        Note trunk = *conversion.chart.find(fork.id);
        trunk.rides = false;
        conversion.chart.put(std::move(trunk));
        for (const NoteId id : std::span(children).subspan(1)) {
            Note branch = *conversion.chart.find(id);
            branch.parent =
                conversion.add({.tick = fork.tick,
                                .x = fork.x,
                                .width = fork.width,
                                .speed = fork.speed,
                                .kind = branchHeadKind(before.profile(), before.profile().styleOf(branch)),
                                .group = fork.group});
            conversion.chart.put(std::move(branch));
            conversion.lose(QCoreApplication::translate("Losses", "Branches made chains of their own"),
                            fork.tick);
        }
    }
}

void roundPlaces(Conversion& conversion, int least, int most, int maxWidth)
{
    const QString what =
        QCoreApplication::translate("Losses", "Notes moved or resized to whole lanes in the field");
    conversion.changeNotes([&](Note& note) {
        if (note.rides && note.parent && conversion.chart.childrenOf(note.id).size() == 1) {
            return;
        }
        const double left = std::clamp<double>(std::round(note.x), least, most - 1);
        const double right =
            std::clamp<double>(std::round(note.right()), left + 1, std::min<double>(most, left + maxWidth));
        if (std::abs(left - note.x) + std::abs(right - note.right()) > 1e-6) {
            conversion.lose(what, note.tick);
        }
        note.x = left;
        note.width = right - left;
    });
    placeRiders(conversion.chart);
}

} // namespace holdline
