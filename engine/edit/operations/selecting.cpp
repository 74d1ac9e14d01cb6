#include "engine/edit/operations/selecting.h"

#include "engine/edit/operations/kinds.h"

#include <bitset>

namespace holdline {
namespace {

Selection searchedPart(const Chart& chart, const Selection& selection)
{
    return selection.notes.size() + selection.events.size() > 1 ? selection : everything(chart);
}

template <class Predicate>
Selection notesWhere(const Chart& chart, const Selection& among, const Predicate& keep)
{
    return {among.notes.where([&](NoteId id) { return keep(*chart.find(id)); })};
}

} // namespace

Selection everything(const Chart& chart)
{
    return everythingIn(chart, {-maxTick, maxTick});
}

Selection everythingIn(const Chart& chart, TickSpan range)
{
    std::vector<NoteId> notes;
    for (const Note& note : chart.notesFrom(range.from)) {
        if (note.tick > range.to) {
            break;
        }
        if (isEditable(chart, note)) {
            notes.push_back(note.id);
        }
    }
    std::vector<EventId> events;
    for (const Event& event : chart.timing().eventsBetween(range.from, range.to)) {
        if (groupOf(event) && isEditable(chart, event)) {
            events.push_back(event.id);
        }
    }
    return {std::move(notes), std::move(events)};
}

Selection everythingInGroup(const Chart& chart, GroupIndex group)
{
    const Selection all = everything(chart);
    return {all.notes.where([&](NoteId id) { return chart.find(id)->group == group; }),
            all.events.where([&](EventId id) { return groupOf(*chart.timing().find(id)) == group; })};
}

Selection inverted(const Chart& chart, const Selection& selection)
{
    return everything(chart).without(selection);
}

Selection grownToChains(const Chart& chart, const Selection& selection)
{
    const IdSet<NoteId> notes = withWholeChains(chart, selection.notes);
    return {notes.where([&](NoteId id) { return isEditable(chart, *chart.find(id)); }), selection.events};
}

Selection ofSameKinds(const Chart& chart, const Selection& selection)
{
    std::bitset<256> kinds;
    for (const NoteId id : selection.notes) {
        kinds.set(chart.find(id)->kind);
    }
    return notesWhere(chart, everything(chart), [&](const Note& note) { return kinds.test(note.kind); });
}

Selection ofKind(const Chart& chart, const Selection& selection, KindIndex kind)
{
    return notesWhere(chart, searchedPart(chart, selection),
                      [&](const Note& note) { return note.kind == kind; });
}

Selection onDivision(const Chart& chart, const Selection& selection, int division)
{
    return notesWhere(chart, searchedPart(chart, selection),
                      [&](const Note& note) { return chart.bars().divisionOf(note.tick) == division; });
}

Selection standingAs(const Chart& chart, const Selection& selection, Role place)
{
    return notesWhere(chart, searchedPart(chart, selection),
                      [&](const Note& note) { return standingOf(chart, note).place == place; });
}

Selection onlyEvents(const Chart& chart, const Selection& selection)
{
    return {{}, searchedPart(chart, selection).events};
}

} // namespace holdline
