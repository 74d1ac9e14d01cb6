#include "engine/audio/tempo/run_fit.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// In frames: how far the middle of a run may move, and how much further its ends.
constexpr double furthestMove = 4;
/// A run keeps a tempo of its own if the shared one is less sharp than this, as a share.
constexpr double sharesTempoAbove = 0.4;

double halfLength(const SteadyRun& run)
{
    return static_cast<double>(run.last - run.first) / 2;
}

/// In halves of a unit, and then in tenths.
template <class Score>
double bestMove(const Score& score)
{
    const double near = bestBetween(-furthestMove, furthestMove, 0.5, score);
    return bestBetween(near - 0.4, near + 0.4, 0.1, score);
}

/// A narrow peak on each hit.
Curve peaksOf(std::span<const Hit> hits, std::size_t size)
{
    Curve peaks(size);
    for (const Hit& hit : hits) {
        const long nearest = std::lround(hit.frame);
        for (long frame = std::max(0L, nearest - 3); frame <= nearest + 3 && frame < std::ssize(peaks);
             ++frame) {
            peaks[frame] += static_cast<float>(
                hit.strength * std::exp(-std::pow(static_cast<double>(frame) - hit.frame, 2)));
        }
    }
    return peaks;
}

struct LaidRun {
    SteadyRun run;
    double sharpness = 0; ///< Of the attacks on its beats, and halfway between them.
};

/// A run, as it may be laid at one tempo or another.
class MovableRun {
public:
    MovableRun(CurveView peaks, SteadyRun& run) : m_peaks(peaks), m_run(&run)
    {
        const auto tilted = [&](double tilt) { return at(run.period + tilt / halfLength(run)); };
        m_best = tilted(bestMove([&](double tilt) { return tilted(tilt).sharpness; }));
    }

    const LaidRun& best() const { return m_best; }

    double sharpnessAt(double period) const
    {
        return std::max(at(period).sharpness, sharesTempoAbove * m_best.sharpness);
    }

    void layAt(double period) const
    {
        const LaidRun shared = at(period);
        *m_run = shared.sharpness > sharesTempoAbove * m_best.sharpness ? shared.run : m_best.run;
    }

private:
    LaidRun at(double period) const
    {
        SteadyRun run = *m_run;
        run.origin += (run.period - period) * (static_cast<double>(run.first) + halfLength(run));
        run.period = period;
        const auto sharpness = [&](double move) {
            double sum = 0;
            for (std::size_t beat = run.first; beat <= run.last; ++beat) {
                const double frame = run.frameOf(beat) + move;
                sum += valueAt(m_peaks, frame) + 0.5 * valueAt(m_peaks, frame + period / 2);
            }
            return sum;
        };
        const double move = bestMove(sharpness);
        const double sum = sharpness(move);
        run.origin += move;
        return {run, sum};
    }

    CurveView m_peaks;
    SteadyRun* m_run;
    LaidRun m_best;
};

/// The first run is the sharpest.
double sharedPeriod(const Onsets& onsets, std::span<const MovableRun> group)
{
    const auto sharpness = [&](double period) {
        double sum = 0;
        for (const MovableRun& run : group) {
            sum += run.sharpnessAt(period);
        }
        return sum;
    };
    const SteadyRun& leader = group.front().best().run;
    const auto periodAt = [&](double tilt) { return leader.period + tilt / halfLength(leader); };
    const double best = periodAt(bestMove([&](double tilt) { return sharpness(periodAt(tilt)); }));
    const auto rounded = [&](double stepsPerBpm) {
        return onsets.periodOf(std::round(onsets.bpmOf(best) * stepsPerBpm) / stepsPerBpm);
    };
    for (const auto& [stepsPerBpm, share] : {std::pair{1, 0.9}, {2, 0.97}}) {
        if (sharpness(rounded(stepsPerBpm)) > share * sharpness(best)) {
            return rounded(stepsPerBpm);
        }
    }
    return rounded(1000);
}

} // namespace

void layOnTheClick(const Onsets& onsets, const PlayedBeats& played, std::span<SteadyRun> runs)
{
    // In loose playing a soft sound is seldom told as a hit, but many of them add up in the attacks.
    const Curve peaks = played.looseness > PlayedBeats::loose ? detrended(onsets.attack, 3)
                                                              : peaksOf(played.hits, onsets.size());
    std::vector<MovableRun> waiting;
    for (SteadyRun& run : runs) {
        waiting.emplace_back(peaks, run);
    }
    std::ranges::sort(waiting, std::greater(), [](const MovableRun& run) { return run.best().sharpness; });
    for (std::span rest(waiting); !rest.empty();) {
        const SteadyRun leader = rest.front().best().run;
        const auto others = std::ranges::stable_partition(rest, [&](const MovableRun& other) {
            const SteadyRun& run = other.best().run;
            return std::abs(run.period - leader.period) * std::min(halfLength(run), halfLength(leader)) <
                   furthestMove;
        });
        const auto group = rest.first(rest.size() - others.size());
        const double period = sharedPeriod(onsets, group);
        for (const MovableRun& run : group) {
            run.layAt(period);
        }
        rest = rest.subspan(group.size());
    }
}

} // namespace holdline::tempo
