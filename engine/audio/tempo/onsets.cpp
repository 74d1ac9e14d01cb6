#include "engine/audio/tempo/onsets.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr double frameRate = Spectra::frameRate;
constexpr int bandCount = Spectra::bandCount;
constexpr std::array<int, RegisterCount + 1> registerEdges{0, 3, 9, 16, bandCount};

/// How long after a sharp sound's start its attack peaks, measured on synthesised drums.
constexpr Seconds attackLag{0.002};

/// The long window hears a new chord coming by about this many seconds.
constexpr double chordLead = 0.02;

int framesIn(double seconds)
{
    return static_cast<int>(std::lround(seconds * frameRate));
}

/// Puts each band on a scale of its own mean, so that neither volume nor equalising changes the result.
void compress(std::array<Curve, bandCount>& bands)
{
    double overall = 0;
    for (const Curve& band : bands) {
        overall += meanOf(band) / bandCount;
    }
    for (Curve& band : bands) {
        // The floor keeps the noise in an empty band from counting as music.
        const auto scale = static_cast<float>(1 / (meanOf(band) + 0.1 * overall + 1e-6));
        for (float& level : band) {
            level = std::log(1 + scale * level);
        }
    }
}

Curve attacksOf(std::span<const Curve> bands)
{
    Curve sum(bands.front().size());
    const float share = 1.0F / static_cast<float>(bands.size());
    for (const Curve& level : bands) {
        addTo(sum, risesIn(level), share);
    }
    const Curve wide = smoothed(sum, 1);
    std::ranges::transform(sum, wide, sum.begin(),
                           [](float own, float near) { return (own + 3 * near) / 4; });
    return sum;
}

/// Where sound begins, unless it fades in.
std::optional<Opening> openingOf(std::span<const Curve> bands)
{
    const auto levelAt = [&](std::size_t frame) {
        double sum = 0;
        for (const Curve& band : bands) {
            sum += band[frame] / bandCount;
        }
        return sum;
    };
    constexpr std::size_t riseFrames = 4;
    constexpr double audible = 0.1;
    for (std::size_t frame = 0; frame < bands.front().size(); ++frame) {
        if (levelAt(frame) > audible) {
            if (levelAt(frame - std::min(frame, riseFrames)) < audible / 3) {
                return Opening{.frame = static_cast<double>(frame), .reach = 7};
            }
            // A song that sounds from its first sample may have been cut anywhere, so only a beat right there
            // counts.
            return frame < 2 ? std::optional(Opening{.frame = 0.5, .reach = 2}) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

Onsets Onsets::slice(std::size_t first, std::size_t last) const
{
    const auto cut = [&](const Curve& curve) { return Curve(curve.begin() + first, curve.begin() + last); };
    Onsets part{rate,
                timeOf(static_cast<double>(first)),
                {},
                cut(attack),
                cut(notes),
                cut(chordChange),
                cut(sectionChange),
                {cut(odds.beat), cut(odds.barStart)},
                {}};
    std::ranges::transform(attacks, part.attacks.begin(), cut);
    return part;
}

Onsets Onsets::straightened(std::span<const double> beats, double period) const
{
    std::vector<double> sources(static_cast<std::size_t>(period * static_cast<double>(beats.size() - 1)));
    for (std::size_t frame = 0; frame < sources.size(); ++frame) {
        sources[frame] = frameOfBeat(beats, static_cast<double>(frame) / period);
    }
    const auto bend = [&](const Curve& curve) {
        Curve result(sources.size());
        std::ranges::transform(sources, result.begin(),
                               [&](double source) { return static_cast<float>(valueAt(curve, source)); });
        return result;
    };
    Onsets straight{rate,
                    {},
                    {},
                    bend(attack),
                    bend(notes),
                    bend(chordChange),
                    bend(sectionChange),
                    {bend(odds.beat), bend(odds.barStart)},
                    {}};
    if (opening) {
        straight.opening = {beatOfFrame(beats, opening->frame) * period, opening->reach};
    }
    std::ranges::transform(attacks, straight.attacks.begin(), bend);
    return straight;
}

Onsets findOnsets(Spectra spectra, Seconds start, BeatOdds odds)
{
    compress(spectra.bands);
    const std::span<const Curve> bands(spectra.bands);
    Onsets onsets{.rate = frameRate,
                  .start = start - attackLag,
                  .odds = std::move(odds),
                  .low = std::move(spectra.low)};
    onsets.odds.beat.resize(spectra.size());
    onsets.odds.barStart.resize(spectra.size());
    for (int part = 0; part < RegisterCount; ++part) {
        onsets.attacks[part] = attacksOf(bands.first(registerEdges[part + 1]).subspan(registerEdges[part]));
    }
    const Curve chords = changeIn(spectra.chroma, framesIn(0.4) / Spectra::framesPerChord);
    onsets.sectionChange = changeIn(bands, framesIn(1.6));
    for (std::size_t frame = 0; frame < bands.front().size(); ++frame) {
        // A kick's lows bloom late, so they take almost no part in timing.
        onsets.attack.push_back(0.1F * onsets.attacks[Bass][frame] + onsets.attacks[Body][frame] +
                                onsets.attacks[Presence][frame] + onsets.attacks[Treble][frame]);
        onsets.chordChange.push_back(static_cast<float>(
            valueAt(chords, (static_cast<double>(frame) - chordLead * frameRate) / Spectra::framesPerChord)));
        double notes = 0;
        for (const Curve& range : spectra.notes) {
            notes += valueAt(range, static_cast<double>(frame) / Spectra::framesPerNote);
        }
        onsets.notes.push_back(static_cast<float>(notes));
        // Squared, so that the few great changes outweigh the many slight ones.
        onsets.sectionChange[frame] *= onsets.sectionChange[frame];
    }
    onsets.opening = start == Seconds(0) ? openingOf(bands) : std::nullopt;
    for (Curve& band : spectra.bands) {
        onsets.timbre.push_back(detrended(smoothed(band, framesIn(0.023)), framesIn(0.35)));
        onsets.levels.push_back(std::move(band));
    }
    return onsets;
}

} // namespace holdline::tempo
