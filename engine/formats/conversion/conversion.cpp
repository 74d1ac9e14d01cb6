#include "engine/formats/conversion/conversion.h"

namespace holdline {

Conversion::Conversion(SongInfo songInfo, const Chart& original, ExportOptions exportOptions)
    : song(std::move(songInfo)), chart(original), options(std::move(exportOptions)), m_source(original),
      m_unusedId(original.unusedNoteId())
{
}

NoteId Conversion::add(Note note)
{
    note.id = std::max(m_unusedId, chart.unusedNoteId());
    m_unusedId = {note.id.value + 1};
    return chart.put(std::move(note));
}

void Conversion::remove(NoteId id)
{
    const Note* removed = chart.find(id);
    if (!removed) {
        return;
    }
    const NoteId parent = removed->parent;
    for (const NoteId childId : chart.childrenOf(id)) {
        Note child = *chart.find(childId);
        child.parent = parent;
        chart.put(std::move(child));
    }
    chart.erase(id);
}

void Conversion::changeNotes(const std::function<void(Note&)>& change)
{
    const Chart before = chart;
    for (const Note& note : before.notes()) {
        Note changed = note;
        change(changed);
        if (changed != note) {
            chart.put(std::move(changed));
        }
    }
}

void Conversion::filterEvents(const std::function<bool(Event&)>& keep)
{
    std::vector<Event> kept;
    for (Event event : chart.events()) {
        if (keep(event)) {
            kept.push_back(std::move(event));
        }
    }
    chart.setEvents(std::move(kept));
}

void Conversion::lose(const QString& what, std::optional<Tick> tick)
{
    // Steps may move ticks, but they keep audio times.
    if (tick && chart.timeAt(*tick) != m_source.timeAt(*tick)) {
        tick = m_source.tickAt(chart.timeAt(*tick));
    }
    auto loss = std::ranges::find(m_losses, what, &Loss::what);
    if (loss == m_losses.end()) {
        loss = m_losses.insert(loss, {.what = what});
    }
    ++loss->count;
    if (tick) {
        loss->first = std::min(*tick, loss->first.value_or(*tick));
    }
}

} // namespace holdline
