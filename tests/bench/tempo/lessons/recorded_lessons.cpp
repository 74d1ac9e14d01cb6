#include "engine/audio/tempo/beat_phase.h"
#include "engine/audio/tempo/period_fit.h"
#include "engine/audio/tempo/periodicity.h"
#include "tests/bench/tempo/lessons/lesson.h"

namespace holdline::test {
namespace {

using namespace tempo;

/// Whether attacks gather on the grid, or halfway between, in nearly every stretch of sixteen beats.
bool keepsTo(const Onsets& onsets, Pulse pulse)
{
    const auto length = static_cast<std::size_t>(16 * pulse.period);
    int stretches = 0;
    int kept = 0;
    for (std::size_t first = 0; first + length <= onsets.size(); first += length, ++stretches) {
        const CurveView attack = CurveView(onsets.attack).subspan(first, length);
        const double quarter = pulse.period / 4;
        const double late = bestBetween(-quarter / 2, quarter / 2, 0.5, [&](double trial) {
            return meanOnGrid(attack, pulse.period / 2, pulse.phase + trial - static_cast<double>(first));
        });
        kept += std::abs(late) < 3 ? 1 : 0;
    }
    return stretches >= 3 && kept >= 0.8 * stretches;
}

} // namespace

std::vector<Lesson> recordedLessons(const AudioBuffer& audio)
{
    const Seconds length = std::min(audio.duration(), Seconds(150));
    Lesson lesson{spectraOf(audio, length), {}, {}};
    const Onsets onsets = findOnsets(lesson.spectra, Seconds(0));
    const std::vector<Guess> guesses = Periodicity(onsets).guesses(2);
    if (guesses.empty() || (guesses.size() > 1 && guesses[0].plausibility < guesses[1].plausibility + 1)) {
        return {};
    }
    Pulse pulse = placePulse(onsets, fitPeriod(onsets, guesses[0].period));
    // Game music is cut to loop, so it opens on a beat. That also labels the songs whose sounds mislead.
    const double halves = 2 * (onsets.opening.value_or(Opening()).frame - pulse.phase) / pulse.period;
    const bool opensOnTheGrid = std::abs(std::remainder(halves, 1.0)) < 0.2;
    const auto firstBeat = static_cast<std::size_t>(std::lround(pulse.phase + pulse.period));
    const double lead = leadOverOffBeats(onsets.slice(firstBeat, onsets.size()), pulse.period);
    const bool opensOffBeat = opensOnTheGrid && std::lround(halves) % 2 != 0;
    if (!keepsTo(onsets, pulse) || (!opensOnTheGrid && lead < 1) || (opensOffBeat && lead > 2.5)) {
        return {};
    }
    pulse.phase += opensOffBeat ? pulse.period / 2 : 0;
    for (int beat = -4; onsets.timeOf(pulse.phase + beat * pulse.period) < length; ++beat) {
        lesson.beats.push_back(onsets.timeOf(pulse.phase + beat * pulse.period).value);
    }
    return {lesson};
}

} // namespace holdline::test
