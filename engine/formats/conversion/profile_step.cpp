#include "engine/chart/band.h"
#include "engine/chart/census.h"
#include "engine/formats/conversion/nearest_traits.h"
#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

namespace holdline {
namespace {

bool isToBeHit(const NoteKind& kind)
{
    return kind.judged && kind.action != Action::Damage;
}

/// With them go the nodes that were only there for such bands.
void cutBandsWithNoMatch(Conversion& conversion, const Profile& profile)
{
    const Chart before = conversion.chart;
    std::vector<NoteId> cut;
    conversion.changeNotes([&](Note& node) {
        const BandStyle& style = before.profile().styleOf(node);
        // In a lane, a guide would look like a hold and stand in the way of real notes.
        const bool isGuideInLane =
            style.action == Action::Guide && profile.laneGame && !before.profile().laneGame;
        if (node.parent && (isGuideInLane || !nearestStyle(profile, style))) {
            conversion.lose(style.action == Action::Damage
                                ? QCoreApplication::translate("Losses", "Damage bands dropped")
                                : QCoreApplication::translate("Losses", "Guide bands dropped"),
                            before.find(node.parent)->tick);
            cut.push_back(node.id);
            if (style.action == Action::Guide) {
                cut.push_back(node.parent);
            }
            node.parent = {};
        }
    });
    for (const NoteId id : cut) {
        const Note* note = conversion.chart.find(id);
        if (note && !conversion.chart.isLinked(*note) && !isToBeHit(before.profile().kindOf(*note))) {
            conversion.remove(id);
        }
    }
}

/// Leaves each chain its head and its last node, or only the head if no time lies between them.
void makePlainHolds(Conversion& conversion)
{
    const Chart before = conversion.chart;
    for (const Note& head : before.notes()) {
        if (head.parent || !before.firstChildOf(head.id)) {
            continue;
        }
        const std::vector<NoteId> chain = chainOf(before, head.id);
        const Note* tail = &head;
        for (const NoteId id : chain) {
            const Note* note = before.find(id);
            tail = note->tick > head.tick && note->tick >= tail->tick ? note : tail;
        }
        for (const NoteId id : std::span(chain).subspan(1)) {
            if (id != tail->id) {
                conversion.lose(QCoreApplication::translate("Losses", "Nodes inside holds dropped"),
                                before.find(id)->tick);
                conversion.chart.erase(id);
            }
        }
        if (tail != &head) {
            Note end = *tail;
            end.parent = head.id;
            end.rides = false;
            end.leftEasing = end.rightEasing = {};
            conversion.chart.put(std::move(end));
        }
    }
}

void changeKinds(Conversion& conversion, const std::shared_ptr<const Profile>& profile)
{
    const Chart& before = conversion.chart;
    const QString changed = QCoreApplication::translate("Losses", "Notes changed to the nearest kind");
    Chart after(profile);
    after.setInfo(before.info());
    after.setEvents({before.events().begin(), before.events().end()});
    for (Note note : before.notes()) {
        const Note* child = before.find(before.firstChildOf(note.id));
        const Role role =
            note.parent ? (child ? Role::Middle : Role::Tail) : (child ? Role::Head : Role::Single);
        const BandStyle& oldStyle = before.profile().styleOf(role == Role::Head ? *child : note);
        const StyleIndex style = role == Role::Single ? 0 : *nearestStyle(*profile, oldStyle);
        const NoteKind& oldKind = before.profile().kindOf(note);
        const std::optional<KindIndex> kind = nearestKind(*profile, oldKind, role, style);
        if (!kind) {
            conversion.lose(oldKind.judged ? QCoreApplication::translate("Losses", "Damage notes dropped")
                                           : QCoreApplication::translate("Losses", "Unjudged notes dropped"),
                            note.tick);
            continue;
        }
        if (!playsAlike(oldKind, profile->kinds[*kind])) {
            conversion.lose(changed, note.tick);
        }
        if (note.parent && !playsAlike(oldStyle, profile->styles[style])) {
            conversion.lose(QCoreApplication::translate("Losses", "Bands changed to the nearest style"),
                            note.tick);
        }
        note.kind = *kind;
        note.style = note.parent && !profile->kinds[*kind].style ? style : 0;
        after.put(std::move(note));
    }
    conversion.chart = std::move(after);
}

/// The free lane nearest to a place, within `reach` of the lane under it.
std::optional<int> freeLane(const std::vector<Tick>& busyUntil, Tick tick, double centre, int reach)
{
    const int lanes = static_cast<int>(busyUntil.size());
    const int own = static_cast<int>(std::clamp(std::floor(centre), 0.0, lanes - 1.0));
    if (busyUntil[own] < tick) {
        return own;
    }
    std::optional<int> best;
    for (int lane = std::max(0, own - reach); lane <= std::min(lanes - 1, own + reach); ++lane) {
        if (busyUntil[lane] < tick &&
            (!best || std::abs(lane + 0.5 - centre) < std::abs(*best + 0.5 - centre))) {
            best = lane;
        }
    }
    return best;
}

void settleIntoLanes(Conversion& conversion)
{
    const Chart before = conversion.chart;
    // What only lies on another note, or is not to be hit, gives way and takes no other lane.
    const auto givesWay = [&](const Note* note) {
        const Note* original = conversion.source().find(note->id);
        return !isToBeHit(before.profile().kindOf(*note)) ||
               (original && conversion.source().profile().kindOf(*original).fingers == 0);
    };
    std::vector<const Note*> heads;
    for (const Note& note : before.notes()) {
        if (!note.parent) {
            heads.push_back(&note);
        }
    }
    std::ranges::stable_sort(heads, {},
                             [&](const Note* note) { return std::pair(note->tick, givesWay(note)); });

    const QString moved =
        QCoreApplication::translate("Losses", "Notes moved or resized to fill one free lane");
    std::vector<Tick> busyUntil(before.info().lanes, -maxTick * 2);
    for (const Note* head : heads) {
        const std::vector<NoteId> hold = chainOf(before, head->id);
        const auto lane =
            freeLane(busyUntil, head->tick, head->centre(), givesWay(head) ? 0 : before.info().lanes);
        for (const NoteId id : hold) {
            Note note = *before.find(id);
            if (!lane) {
                conversion.lose(QCoreApplication::translate("Losses", "Notes with no free lane dropped"),
                                note.tick);
                conversion.chart.erase(id);
                continue;
            }
            if (std::abs(note.x - *lane) + std::abs(note.width - 1) > 1e-9) {
                conversion.lose(moved, note.tick);
            }
            busyUntil[*lane] = note.tick;
            note.x = *lane;
            note.width = 1;
            conversion.chart.put(std::move(note));
        }
    }
}

} // namespace

int usualLanes(const Profile& profile, const Chart& chart)
{
    if (chart.profile().name == profile.name) {
        return chart.info().lanes;
    }
    return profile.laneGame && chart.profile().laneGame
               ? std::clamp(chart.info().lanes, profile.minLanes, profile.maxLanes)
               : profile.lanes;
}

void changeProfile(Conversion& conversion, const std::shared_ptr<const Profile>& profile, int lanes)
{
    ChartInfo info = conversion.chart.info();
    const int oldLanes = info.lanes;
    const int wanted = lanes > 0 ? lanes : conversion.options.lanes;
    info.lanes = wanted > 0 ? std::clamp(wanted, profile->minLanes, profile->maxLanes)
                            : usualLanes(*profile, conversion.chart);
    const bool isSameGame = profile->name == conversion.chart.profile().name;
    if (isSameGame && (info.lanes == oldLanes || wanted == oldLanes)) {
        return;
    }
    cutBandsWithNoMatch(conversion, *profile);
    if (profile->laneGame) {
        makePlainHolds(conversion);
    }
    if (!isSameGame) {
        changeKinds(conversion, profile);
    }
    conversion.changeNotes([&](Note& note) {
        note.x = note.x * info.lanes / oldLanes;
        note.width = note.width * info.lanes / oldLanes;
    });
    conversion.chart.setInfo(std::move(info));
    if (profile->laneGame) {
        settleIntoLanes(conversion);
    }
    placeRiders(conversion.chart);
}

} // namespace holdline
