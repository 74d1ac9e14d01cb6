#include "engine/edit/moving_contents.h"

#include <set>

namespace holdline {
namespace {

/// The tick that now lies where this one did.
Tick tickOnSameSecond(const Chart& before, const Chart& after, Tick tick)
{
    // Many ticks share the time of a skip; one that has not moved must not jump to its end.
    const Seconds time = before.timeAt(tick);
    return after.timeAt(tick) == time ? tick : tidied(after.tickAt(time));
}

/// Moves notes, speed changes and bookmarks from where they were before the edit.
void moveContents(Draft& draft, const std::function<Tick(Tick)>& moved)
{
    const Chart& before = draft.before();
    for (Note note : before.notes()) {
        const Tick tick = moved(note.tick);
        std::vector<Keyframe> keyframes(note.keyframes.begin(), note.keyframes.end());
        for (Keyframe& keyframe : keyframes) {
            keyframe = {tick - moved(note.tick - keyframe.before),
                        tick - moved(note.tick - keyframe.drawnAt)};
        }
        note.keyframes = std::move(keyframes);
        note.tick = tick;
        draft.put(std::move(note));
    }
    for (Event event : before.events()) {
        if (event.as<Tempo>() || event.as<Metre>()) {
            continue;
        }
        if (auto* zoom = std::get_if<Zoom>(&event.value); zoom && !zoom->inSeconds) {
            zoom->duration = toBeats(moved(event.tick + fromBeats(zoom->duration)) - moved(event.tick));
        }
        event.tick = moved(event.tick);
        draft.put(std::move(event));
    }
}

void putBackOnSeconds(Draft& draft)
{
    moveContents(draft, [&, after = draft.chart()](Tick tick) {
        return tickOnSameSecond(draft.before(), after, tick);
    });
}

/// The first that ends after the tick.
auto nextAfter(Tick tick, std::span<const RecountedStretch> stretches)
{
    return std::ranges::upper_bound(stretches, tick, {}, &RecountedStretch::to);
}

void moveAlong(Draft& draft, std::span<const RecountedStretch> stretches)
{
    // Notes on beats that are gone would fall among the later ones, so their whole stretch keeps its seconds.
    std::set<Tick> losingNotes;
    for (const Note& note : draft.before().notes()) {
        if (!recounted(note.tick, stretches)) {
            losingNotes.insert(nextAfter(note.tick, stretches)->to);
        }
    }
    moveContents(draft, [&, after = draft.chart()](Tick tick) {
        const auto next = nextAfter(tick, stretches);
        if (next != stretches.end() && tick > next->from && losingNotes.contains(next->to)) {
            return tickOnSameSecond(draft.before(), after, tick);
        }
        const std::optional<Tick> moved = recounted(tick, stretches);
        return moved ? *moved : next->to + next->added;
    });
}

} // namespace

void keepSeconds(Draft& draft)
{
    draft.passTimingOn();
    putBackOnSeconds(draft);
    for (Draft* other : draft.sharingDrafts()) {
        putBackOnSeconds(*other);
    }
}

std::optional<Tick> recounted(Tick tick, std::span<const RecountedStretch> stretches)
{
    const auto next = nextAfter(tick, stretches);
    const Tick moved = next == stretches.begin() ? tick : tick + std::prev(next)->added;
    return next == stretches.end() || moved < next->to + next->added ? std::optional(moved) : std::nullopt;
}

void makeRoom(Draft& draft, std::span<const RecountedStretch> stretches)
{
    draft.passTimingOn();
    moveAlong(draft, stretches);
    for (Draft* other : draft.sharingDrafts()) {
        moveAlong(*other, stretches);
    }
}

Tick tidied(Tick tick)
{
    constexpr Tick fine = oneBeat / 10080;
    const Tick nearest = fine * floorSteps(tick + fine / 2, fine);
    return std::abs((tick - nearest).value) < 5000 ? nearest : tick;
}

} // namespace holdline
