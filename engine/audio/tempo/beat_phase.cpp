#include "engine/audio/tempo/beat_phase.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// About what a drum loop gives, in which nothing changes.
constexpr double faintChordChange = 0.02;
constexpr double faintSectionChange = 0.05;

/// One sign of a beat, and how far it is trusted.
class Cue {
public:
    /// A curve that stays well below `faint` says nothing.
    Cue(Curve curve, double weight, double faint = 1e-6)
        : m_curve(std::move(curve)), m_mean(meanOf(m_curve)), m_weight(weight), m_faint(faint)
    {
    }

    double evidence(double period, double phase) const
    {
        return m_weight * std::log(0.1 + (meanOnGrid(m_curve, period, phase) + m_faint) / (m_mean + m_faint));
    }

private:
    Curve m_curve;
    double m_mean;
    double m_weight;
    double m_faint;
};

double evidenceOf(const std::vector<Cue>& cues, double period, double phase)
{
    double sum = 0;
    for (const Cue& cue : cues) {
        sum += cue.evidence(period, phase);
    }
    return sum;
}

double sharpestPhaseNear(CurveView attack, double period, double phase, double radius)
{
    return bestBetween(phase - radius, phase + radius, 0.1,
                       [&](double trial) { return meanOnGrid(attack, period, trial); });
}

/// The places within a beat where sounds tend to start.
std::vector<double> busyPhases(CurveView attack, double period)
{
    const auto count = static_cast<int>(period);
    std::vector<double> strengths(count);
    for (int index = 0; index < count; ++index) {
        strengths[index] = meanOnGrid(attack, period, index * period / count);
    }
    const double least = 0.3 * std::ranges::max(strengths);
    std::vector<double> phases;
    for (int index = 0; index < count; ++index) {
        if (strengths[index] >=
            std::max({least, strengths[(index + 1) % count], strengths[(index + count - 1) % count]})) {
            phases.push_back(sharpestPhaseNear(attack, period, index * period / count, 1));
        }
    }
    return phases;
}

/// Hats and bass often favour the off-beat. Drum bodies, chord changes and new sections seldom do, and the
/// network has heard which patterns do.
std::vector<Cue> beatCues(const Onsets& onsets)
{
    return {{smoothed(onsets.attacks[Bass], 3), 0.25},  {smoothed(onsets.attacks[Body], 2), 0.7},
            {smoothed(onsets.notes, 2), 0.8},           {smoothed(onsets.attacks[Presence], 2), 0.5},
            {smoothed(onsets.attacks[Treble], 2), 0.4}, {onsets.odds.beat, 3},
            {onsets.chordChange, 1, faintChordChange},  {onsets.sectionChange, 1.2, faintSectionChange}};
}

double beatPhase(const Onsets& onsets, double period)
{
    const std::vector<Cue> cues = beatCues(onsets);
    const Cue attack(onsets.attack, 1);
    return std::ranges::max(busyPhases(onsets.attack, period), {}, [&](double phase) {
        const auto soundsAt = [&](double part) {
            return std::max(0.0, attack.evidence(period, phase + part * period));
        };
        // Most songs open on a beat.
        const bool opens = onsets.opening && std::abs(std::remainder(onsets.opening->frame - phase, period)) <
                                                 onsets.opening->reach;
        // Swung and dotted rhythms go long, then short.
        return evidenceOf(cues, period, phase) + 0.6 * (soundsAt(2.0 / 3) - soundsAt(1.0 / 3)) +
               0.1 * (soundsAt(0.75) - soundsAt(0.25)) + (opens ? 2.4 : 0);
    });
}

double barPhase(const Onsets& onsets, double period, double beat)
{
    const std::vector<Cue> cues{{smoothed(onsets.attacks[Bass], 3), 0.3},
                                {onsets.chordChange, 1},
                                {onsets.sectionChange, 2, faintSectionChange}};
    return std::ranges::max({beat, beat + period, beat + 2 * period, beat + 3 * period}, {},
                            [&](double phase) { return evidenceOf(cues, 4 * period, phase); });
}

} // namespace

double leadOverOffBeats(const Onsets& onsets, double period)
{
    const std::vector<Cue> cues = beatCues(onsets);
    return evidenceOf(cues, period, 0) - evidenceOf(cues, period, period / 2);
}

std::vector<bool> heardAsOffBeats(const Onsets& onsets, std::span<const double> beats)
{
    const auto oddsAt = [&](double place) {
        Curve odds(beats.size());
        for (std::size_t beat = 0; beat < beats.size(); ++beat) {
            odds[beat] = static_cast<float>(
                valueAt(onsets.odds.beat, frameOfBeat(beats, static_cast<double>(beat) + place)));
        }
        constexpr int eitherSide = 16;
        return smoothed(odds, eitherSide);
    };
    const Curve on = oddsAt(0);
    const Curve off = oddsAt(0.5);
    std::vector<bool> heard(beats.size());
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        heard[beat] = off[beat] > std::max(0.25F, 1.5F * on[beat]);
    }
    return heard;
}

Pulse placePulse(const Onsets& onsets, double period)
{
    const double bar = barPhase(onsets, period, beatPhase(onsets, period));
    // A bar that starts a hair before the stretch is still its first.
    const double earliest = -period / 8;
    return {period, bar - std::floor((bar - earliest) / (4 * period)) * 4 * period};
}

} // namespace holdline::tempo
