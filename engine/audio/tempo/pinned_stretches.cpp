#include "engine/audio/tempo/pinned_stretches.h"

#include "engine/audio/tempo/breaks.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// A map's tempos are rounded, which moves its beats by up to this.
constexpr Seconds rounding{0.0002};
/// Two hearings of the same beats differ by up to this, or by the tolerance if that is more.
constexpr Seconds scatter{0.008};
/// A map that wanders crosses the right one now and then, but not for so many beats.
constexpr std::ptrdiff_t agreeingBeats = 8;
/// Up to this, a pin corrects the offset and is no change of tempo.
constexpr Seconds slightOffset{0.006};

bool isWithin(Seconds difference, Seconds limit)
{
    return std::abs(difference.value) <= limit.value;
}

/// The first beat on one side of a pin from which the two keep together, or else one past the end.
std::ptrdiff_t meetingPoint(const BeatMap& before, std::span<const BeatTarget> followed, std::ptrdiff_t pin,
                            std::ptrdiff_t direction)
{
    const auto exists = [&](std::ptrdiff_t beat) { return beat >= 0 && beat < std::ssize(followed); };
    std::ptrdiff_t meeting = pin + direction;
    // A steady run that hangs on the pin moves as one.
    const auto intervalTo = [&](std::ptrdiff_t beat) {
        return followed[beat].time - followed[beat - direction].time;
    };
    while (exists(meeting) && followed[meeting].tolerance == Seconds(0) &&
           isWithin(intervalTo(meeting) - intervalTo(pin + direction), rounding)) {
        meeting += direction;
    }
    for (auto beat = meeting; exists(beat) && std::abs(beat - meeting) < agreeingBeats; beat += direction) {
        const auto& [time, tolerance] = followed[beat];
        if (!isWithin(before.offTheBeat(time), std::max(tolerance, scatter)) ||
            before.beatNear(time) - before.beatNear(followed[meeting].time) != beat - meeting) {
            meeting = beat + direction;
        }
    }
    return meeting;
}

/// In beats. A stretch that the sounds bear out can only have slipped onto other sounds, so a pin that lies
/// between them says nothing of it.
double slipShownBy(double pin, const PlayedBeats& guide, std::span<const double> frames,
                   const BeatShape& shape)
{
    const double beat = beatOfFrame(frames, pin);
    const double slip = std::remainder(beat, 1.0);
    if (!guide.isSure(static_cast<std::size_t>(
            std::clamp(std::round(beat), 0.0, static_cast<double>(frames.size() - 1))))) {
        return slip;
    }
    if (std::abs(slip) > 0.4) {
        return std::copysign(0.5, slip);
    }
    for (const Stroke& stroke : shape) {
        const double off = std::remainder(slip - stroke.place, 1.0);
        if (std::abs(frameOfBeat(frames, beat - off) - pin) < 2 + guide.looseness) {
            return slip - off;
        }
    }
    return 0;
}

void addBeats(std::vector<BeatTarget>& targets, const BeatMap& map, std::int64_t first, std::int64_t last)
{
    for (std::int64_t beat = first; beat <= last; ++beat) {
        targets.push_back({map.timeOf(static_cast<double>(beat)), Seconds(0)});
    }
}

} // namespace

std::vector<double> mendedGuide(const PlayedBeats& guide, const BeatShape& shape,
                                std::span<const double> pins)
{
    const std::vector<double> frames = guide.frames();
    std::vector<std::size_t> borders = breaksIn(frames);
    for (std::size_t beat = 1; beat < frames.size(); ++beat) {
        if (guide.isSure(beat) != guide.isSure(beat - 1)) {
            borders.push_back(beat);
        }
    }
    borders.insert(borders.end(), {0, frames.size()});
    std::ranges::sort(borders);
    const auto slipAt = [&](double pin) { return slipShownBy(pin, guide, frames, shape); };
    std::vector<double> mended;
    for (std::size_t index = 0; index + 1 < borders.size(); ++index) {
        const auto pinsFrom = [&](std::size_t beat) {
            return std::ranges::lower_bound(pins, frameOfBeat(frames, static_cast<double>(beat) - 0.5));
        };
        const auto first = pinsFrom(borders[index]);
        const auto end = pinsFrom(borders[index + 1]);
        for (std::size_t beat = borders[index]; beat < borders[index + 1]; ++beat) {
            const auto next = pinsFrom(beat);
            const double before = first == end ? 0 : slipAt(*(next == first ? next : std::prev(next)));
            const double after = first == end || next == end ? before : slipAt(*next);
            if (std::abs(std::remainder(after - before, 1.0)) < 0.12) {
                mended.push_back(frameOfBeat(frames, static_cast<double>(beat) + before));
            }
        }
    }
    return mended;
}

std::vector<BeatTarget> mendedAround(std::span<const Seconds> pins, const BeatMap& before,
                                     std::span<const BeatTarget> followed, TimeSpan span)
{
    std::vector<bool> isMended(followed.size());
    for (const Seconds pin : pins) {
        if (!isWithin(before.offTheBeat(pin), rounding)) {
            const auto beat = std::ranges::min_element(followed, {},
                                                       [&](const BeatTarget& target) {
                                                           return std::abs((target.time - pin).value);
                                                       }) -
                              followed.begin();
            std::fill(isMended.begin() + (meetingPoint(before, followed, beat, -1) + 1),
                      isMended.begin() + meetingPoint(before, followed, beat, 1), true);
        }
    }
    std::vector<BeatTarget> targets;
    for (std::size_t first = 0, last = 0; first < followed.size(); first = ++last) {
        if (isMended[first]) {
            targets.push_back(followed[first]);
            continue;
        }
        while (last + 1 < followed.size() && !isMended[last + 1]) {
            ++last;
        }
        addBeats(
            targets, before,
            before.beatNear(first == 0 ? std::min(span.from, followed[first].time) : followed[first].time),
            before.beatNear(last + 1 == followed.size() ? std::max(span.to, followed[last].time)
                                                        : followed[last].time));
    }
    return targets;
}

std::vector<BeatTarget> bentOnto(std::span<const Seconds> pins, BeatMap steady, TimeSpan span)
{
    const Seconds nearest =
        std::ranges::min(pins, {}, [&](Seconds pin) { return std::abs(steady.offTheBeat(pin).value); });
    if (const Seconds off = steady.offTheBeat(nearest); isWithin(off, slightOffset)) {
        steady.shift(off);
    }
    // With two beats to spare, so that the tempo outside is the steady one.
    const std::int64_t first = steady.beatNear(span.from) - 2;
    std::vector<BeatTarget> targets;
    addBeats(targets, steady, first, steady.beatNear(span.to) + 2);
    for (const Seconds pin : pins) {
        if (!isWithin(steady.offTheBeat(pin), rounding)) {
            targets[steady.beatNear(pin) - first].time = pin;
        }
    }
    return targets;
}

} // namespace holdline::tempo
