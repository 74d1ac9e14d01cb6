#include "engine/chart/validity.h"

#include <unordered_map>

namespace holdline {
namespace {

/// False for NaN, too.
bool within(double value, double least, double most)
{
    return value >= least && value <= most;
}

bool isTick(Tick tick)
{
    return tick >= -maxTick && tick <= maxTick;
}

/// fromBeats() holds anything further at maxTick, so what lies there is not where its file put it.
bool isPlace(Tick tick)
{
    return tick > -maxTick && tick < maxTick;
}

bool isSpeed(double speed)
{
    return within(speed, -limits::speed, limits::speed);
}

bool isBpm(double bpm)
{
    return within(bpm, limits::minBpm, limits::maxBpm);
}

bool isDuration(Seconds time)
{
    return within(time.value, 0, limits::time.value);
}

constexpr Message badSpeed = translatable("Core", "A speed must lie between -10^12 and 10^12.");
constexpr Message badTempo = translatable("Core", "A tempo must lie between 0.000001 and 10^12 BPM.");
constexpr Message badTime = translatable("Core", "Times must lie within 25 hours of the start of the audio.");
constexpr Message badGroup = translatable("Core", "The scroll group does not exist.");
constexpr Message badId = translatable("Core", "Ids must not be greater than 2,000,000,000.");

Message flawOfValue(const Tempo& tempo)
{
    if (tempo.bpm && !isBpm(*tempo.bpm)) {
        return badTempo;
    }
    const bool fits =
        isDuration(tempo.delay) && isDuration(tempo.stop) && tempo.skip >= Tick(0) && isTick(tempo.skip);
    return fits ? Message() : translatable("Core", "A pause or a skip must last from 0 to 25 hours.");
}

Message flawOfValue(const Metre& metre)
{
    const bool fits = metre.numerator > 0 && metre.numerator <= 1e8 && within(metre.denominator, 1, 1e6);
    return fits ? Message()
                : translatable("Core", "Both numbers of a metre must be above 0 and of a sensible size.");
}

Message flawOfValue(const Speed& speed)
{
    return isSpeed(speed.speed) ? Message() : badSpeed;
}

Message flawOfValue(const Zoom& zoom)
{
    if (!within(zoom.duration, 0, 1e9)) {
        return badTime;
    }
    return isSpeed(zoom.factor) ? Message() : badSpeed;
}

Message flawOfValue(const Bookmark& /*bookmark*/)
{
    return {};
}

bool areKeyframes(std::span<const Keyframe> keys)
{
    return std::ranges::is_sorted(keys, std::greater(), &Keyframe::before) &&
           std::ranges::all_of(keys,
                               [](const Keyframe& key) { return isTick(key.before) && isTick(key.drawnAt); });
}

} // namespace

Message flawOf(const ChartInfo& info)
{
    if (!within(info.lanes, 1, limits::lanes)) {
        return translatable("Core", "A chart must have from 1 to 256 lanes.");
    }
    if (info.groups.empty() || info.groups.size() > limits::groups) {
        return translatable("Core", "A chart must have from 1 to 10,000 scroll groups.");
    }
    if (!std::ranges::all_of(info.groups, isBpm, &ScrollGroup::baseBpm)) {
        return badTempo;
    }
    return isDuration(Seconds(std::abs(info.offset.value))) ? Message() : badTime;
}

Message flawOf(const Event& event, std::size_t groupCount)
{
    if (event.id && event.id.value > limits::id) {
        return badId;
    }
    if (!isPlace(event.tick)) {
        return badTime;
    }
    if (groupOf(event).value_or(0) >= groupCount) {
        return badGroup;
    }
    return std::visit([](const auto& value) { return flawOfValue(value); }, event.value);
}

Message flawOf(const Note& note, const Chart& chart)
{
    const auto isEasing = [](const Easing& easing) {
        return within(easing.power, Easing::minPower, Easing::maxPower);
    };
    if (note.id && note.id.value > limits::id) {
        return badId;
    }
    if (!isPlace(note.tick) || !isDuration(Seconds(std::abs(chart.timeAt(note.tick).value)))) {
        return badTime;
    }
    if (!within(note.x, -limits::place, limits::place) || !within(note.width, 0, limits::place)) {
        return translatable(
            "Core", "A note must lie within 1,000,000 lanes of the field, and its width cannot be negative.");
    }
    if (!isSpeed(note.speed)) {
        return badSpeed;
    }
    if (note.kind >= chart.profile().kinds.size() || note.style >= chart.profile().styles.size()) {
        return translatable("Core", "The game has no such kind of note or band.");
    }
    if (note.group >= chart.info().groups.size()) {
        return badGroup;
    }
    if (!isEasing(note.leftEasing) || !isEasing(note.rightEasing)) {
        return translatable("Core", "The power of an easing must lie between 0.05 and 20.");
    }
    if (!areKeyframes(note.keyframes.items())) {
        return translatable("Core", "Keyframes must run from the earliest to the latest.");
    }
    return note.parent && !chart.find(note.parent) ? translatable("Core", "The node's parent does not exist.")
                                                   : Message();
}

NoteId findRing(const Chart& chart, std::span<const NoteId> notes)
{
    std::unordered_map<NoteId, NoteId> walkedFrom;
    for (const NoteId start : notes) {
        for (const Note* note = chart.find(start); note; note = chart.find(note->parent)) {
            const auto [visit, isNew] = walkedFrom.emplace(note->id, start);
            if (!isNew) {
                if (visit->second == start) {
                    return note->id;
                }
                break;
            }
        }
    }
    return {};
}

std::optional<Flaw> findFlaw(const Chart& chart)
{
    if (chart.notes().size() > limits::notes || chart.events().size() > limits::events) {
        return Flaw{translatable("Core", "A chart holds at most 2,000,000 notes and 500,000 events.")};
    }
    if (const Message message = flawOf(chart.info())) {
        return Flaw{message};
    }
    for (const Event& event : chart.events()) {
        if (const Message message = flawOf(event, chart.info().groups.size())) {
            return Flaw{message};
        }
    }
    // Every ring has a node whose parent's id is not below its own.
    std::vector<NoteId> suspects;
    for (const Note& note : chart.notes()) {
        if (const Message message = flawOf(note, chart)) {
            return Flaw{message, note.id};
        }
        if (note.parent && note.parent >= note.id) {
            suspects.push_back(note.id);
        }
    }
    if (const NoteId ring = findRing(chart, suspects)) {
        return Flaw{translatable("Core", "The chain leads back into itself."), ring};
    }
    return std::nullopt;
}

} // namespace holdline
