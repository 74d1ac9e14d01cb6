#include "engine/audio/tempo/breaks.h"

#include "engine/audio/tempo/beat_phase.h"
#include "engine/audio/tempo/rhythm.h"

#include <algorithm>
#include <utility>

namespace holdline::tempo {
namespace {

/// In beats: how far from a break its like is looked for.
constexpr int furthestRepeat = 192;
/// What must be gained, in unlikeness, to move beats at all and to make a splice.
constexpr double moveCost = 0.05;
constexpr double spliceCost = 0.2;
/// Most songs open on a beat.
constexpr double offBeatOpeningCost = 0.7;

/// More beats say more, but not in proportion, as they resemble each other.
double weightOf(int beats)
{
    return std::sqrt(beats / 32.0);
}

/// How the three intervals around a beat differ from the three before them and the three after. A path may
/// take a splice in a few small steps, so one interval would not show it.
struct Lurch {
    Lurch(std::span<const double> beats, std::size_t beat)
    {
        const auto at = [&](int away) { return frameOfBeat(beats, static_cast<double>(beat) + away); };
        const double before = (at(-2) - at(-5)) / 3;
        const double after = (at(4) - at(1)) / 3;
        gained = 2 * (at(1) - at(-2)) / (before + after) - 3;
        own = 2 * (at(0) - at(-1)) / (before + after) - 1;
        jump = std::abs(std::log(after / before));
    }

    /// What it would cost to have gained this much instead. Most music is not spliced, but around a jump of
    /// tempo, what was gained is hard to tell.
    double costOf(double gain, double least) const
    {
        const double spliced = std::max(0.0, std::abs(gain) - 2.2 * jump) / (2 * least);
        return spliceCost * std::min(1.0, spliced * spliced);
    }

    double gained; ///< In beats.
    double own;    ///< The middle interval's part in that.
    double jump;   ///< Of the tempo, as a share.
};

/// The least gain that stands out from how these beats lurch anyway.
double leastLurch(std::span<const double> beats)
{
    std::vector<double> gains(beats.size());
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        gains[beat] = std::abs(Lurch(beats, beat).gained);
    }
    return 0.04 + 3 * medianOf(gains);
}

/// Whether the beats from `first` to before `last` are likelier to be off-beats, by the rest and by their own
/// sound.
bool areOffBeats(const Onsets& onsets, const Accents& accents, std::span<const double> beats,
                 std::size_t first, std::size_t last, double least)
{
    const std::span<const double> own = beats.subspan(first, last - first);
    const int before = std::min(static_cast<int>(first), furthestRepeat);
    const int after = std::min(static_cast<int>(beats.size() - last), furthestRepeat);
    const int count = std::min(static_cast<int>(own.size()) - 2, furthestRepeat);
    Rhythm rest(onsets, accents, Division::Quarters);
    rest.add(beats, static_cast<double>(first) - before, before).add(beats, static_cast<double>(last), after);
    const auto unlikenessFrom = [&](double beat) {
        return Rhythm(onsets, accents, Division::Quarters).add(own, beat, count).unlikeness(rest);
    };
    const double period = (own.back() - own.front()) / static_cast<double>(own.size() - 1);
    // Some passages sound quite sure of the wrong half, so their own sound counts only so far.
    const double lead = std::clamp(leadOverOffBeats(onsets.straightened(own, period), period), -1.5, 1.5);
    double cost = moveCost + weightOf(count) * (unlikenessFrom(1.5) - unlikenessFrom(1) + 0.3 * lead);
    if (first == 0 && onsets.opening &&
        std::abs(std::remainder(beatOfFrame(own, onsets.opening->frame), 1.0)) * period <
            onsets.opening->reach) {
        cost += offBeatOpeningCost;
    }
    for (const std::size_t border : {first, last}) {
        if (border > 0 && border < beats.size()) {
            const Lurch lurch(beats, border);
            cost += lurch.costOf(0.5 - std::abs(lurch.gained), least) - lurch.costOf(lurch.gained, least);
        }
    }
    return cost < 0;
}

/// Puts a beat halfway between each two from `first` to before `last`, in their place.
void moveByHalf(std::vector<double>& beats, std::size_t first, std::size_t last)
{
    const std::span<const double> own = std::span(beats).subspan(first, last - first);
    const double half = (own.back() - own.front()) / static_cast<double>(own.size() - 1) / 2;
    const double earliest = first == 0 ? 0 : beats[first - 1] + half;
    const double latest = last == beats.size() ? HUGE_VAL : beats[last] - half;
    std::vector<double> moved(beats.begin(), beats.begin() + static_cast<std::ptrdiff_t>(first));
    for (std::size_t beat = 0; beat <= own.size(); ++beat) {
        if (const double frame = frameOfBeat(own, static_cast<double>(beat) - 0.5);
            frame > earliest && frame < latest) {
            moved.push_back(frame);
        }
    }
    moved.insert(moved.end(), beats.begin() + static_cast<std::ptrdiff_t>(last), beats.end());
    beats = std::move(moved);
}

} // namespace

std::vector<std::size_t> breaksIn(std::span<const double> beats)
{
    const double least = leastLurch(beats);
    std::vector<double> oddness(beats.size());
    for (std::size_t beat = 2; beat + 3 < beats.size(); ++beat) {
        if (const Lurch lurch(beats, beat); std::max(std::abs(lurch.gained), lurch.jump / 2) > least) {
            oddness[beat] = std::abs(lurch.gained) + std::abs(lurch.own) + lurch.jump;
        }
    }
    constexpr std::size_t reach = 4;
    std::vector<std::size_t> breaks;
    for (std::size_t beat = 2; beat < beats.size(); ++beat) {
        const double* first = &oddness[beat - std::min(beat, reach)];
        const double* last = oddness.data() + std::min(beat + reach + 1, beats.size());
        if (oddness[beat] > 0 && std::max_element(first, last) == &oddness[beat]) {
            breaks.push_back(beat);
        }
    }
    return breaks;
}

std::vector<double> inStepAcrossBreaks(const Onsets& onsets, const Accents& accents,
                                       std::span<const double> path, Division division)
{
    const double least = leastLurch(path);
    std::vector<std::size_t> borders = breaksIn(path);
    borders.push_back(path.size());
    std::vector<double> beats;
    double count = 0;
    for (std::size_t index = 0;; ++index) {
        for (; count < static_cast<double>(borders[index]) - 0.75; ++count) {
            beats.push_back(frameOfBeat(path, count));
        }
        if (index + 1 == borders.size()) {
            return beats;
        }
        const Lurch lurch(path, borders[index]);
        const int before = std::min(static_cast<int>(beats.size()) - 1, furthestRepeat);
        const int after = std::min(static_cast<int>(static_cast<double>(borders[index + 1]) - count) - 2,
                                   furthestRepeat / 2);
        if (before < 2 || after < 2) {
            continue;
        }
        Rhythm earlier(onsets, accents, division);
        earlier.add(beats, static_cast<double>(beats.size()) - 1 - before, before);
        const auto doubtOf = [&](double move) {
            const double first = count + move + 1;
            double heard = 0;
            for (int beat = 0; beat < after; ++beat) {
                heard += valueAt(onsets.odds.beat, frameOfBeat(path, first + beat)) / after;
            }
            const double unlikeness =
                Rhythm(onsets, accents, division).add(path, first, after).unlikeness(earlier);
            return weightOf(std::min(after, before)) * unlikeness + lurch.costOf(lurch.gained + move, least) -
                   0.5 * weightOf(after) * heard;
        };
        std::pair best{doubtOf(0) - moveCost, 0.0};
        const auto parts = static_cast<int>(division);
        for (int step = 1; step < parts; ++step) {
            const double part = static_cast<double>(step) / parts;
            // Forwards or backwards, whichever leaves the odd beat nearer to a whole one.
            const double move = part - std::round(lurch.gained + part);
            best = std::min(best, {doubtOf(move), move});
        }
        count += best.second;
    }
}

std::vector<double> offTheOffBeats(const Onsets& onsets, const Accents& accents, std::vector<double> beats,
                                   Stretches which)
{
    constexpr std::size_t shortest = 12;
    const double least = leastLurch(beats);
    // In frames, since moving a stretch may change how many beats it has.
    std::vector<double> ends;
    for (const std::size_t border : breaksIn(beats)) {
        ends.push_back((beats[border - 1] + beats[border]) / 2);
    }
    ends.push_back(HUGE_VAL);
    const auto beatAfter = [&](double frame) {
        return static_cast<std::size_t>(std::ranges::lower_bound(beats, frame) - beats.begin());
    };
    double start = -HUGE_VAL;
    for (const double end : ends) {
        const std::size_t first = beatAfter(std::exchange(start, end));
        const std::size_t last = beatAfter(end);
        if (which == Stretches::Inner && (first == 0 || last == beats.size())) {
            continue;
        }
        // A stretch that is most of the song has nothing to be judged by.
        if (last - first >= shortest && 3 * (last - first) <= 2 * beats.size() &&
            areOffBeats(onsets, accents, beats, first, last, least)) {
            moveByHalf(beats, first, last);
        }
    }
    return beats;
}

} // namespace holdline::tempo
