#include "engine/audio/tempo/steady_runs.h"

#include <algorithm>
#include <optional>

namespace holdline::tempo {
namespace {

constexpr std::size_t seedBeats = 16;
constexpr std::size_t fewestBeats = 24;
constexpr std::size_t longerThanChance = 96;
/// A run ends once this much evidence has gone against it.
constexpr double patience = 30;
/// In frames: how far players stray from a click, and how far a fair measure of a sound may be out.
constexpr double widestWander = 4.6;
constexpr double plainError = 0.6;

class RunFinder {
public:
    explicit RunFinder(const PlayedBeats& played)
        : m_beats(played.beats), m_wander(wanderOf(played)), m_scatter(plainError + 1.2 * played.looseness)
    {
        for (std::size_t beat = 0; beat < m_beats.size(); ++beat) {
            m_weights.push_back(played.isSure(beat) ? std::clamp(m_beats[beat].support, 0.1, 1.0) : 0.01);
        }
    }

    std::vector<SteadyRun> find() const
    {
        std::vector<SteadyRun> found;
        for (std::size_t seed = 0; seed + seedBeats < m_beats.size(); seed += seedBeats / 2) {
            if (const auto run = grow(seed)) {
                found.push_back(*run);
                seed = std::max(seed, run->last - seedBeats);
            }
        }
        // The longest have first claim on the beats that they share.
        std::ranges::sort(found, std::greater(), [](const SteadyRun& run) { return run.last - run.first; });
        std::vector<SteadyRun> runs;
        for (SteadyRun run : found) {
            for (const SteadyRun& longer : runs) {
                giveWay(run, longer);
            }
            if (run.last >= run.first + fewestBeats) {
                runs.push_back(run);
            }
        }
        std::ranges::sort(runs, {}, &SteadyRun::first);
        return runs;
    }

private:
    static void giveWay(SteadyRun& run, const SteadyRun& longer)
    {
        if (run.first >= longer.first) {
            run.first = std::max(run.first, longer.last);
        } else {
            run.last = std::min(run.last, longer.first);
        }
    }

    double errorOf(const SteadyRun& run, std::size_t beat) const
    {
        return m_beats[beat].frame - run.frameOf(beat);
    }

    /// By least squares, in which beats count for little once they lie further than `band` from the line as
    /// it was.
    void refit(SteadyRun& run, double band) const
    {
        const double middle = static_cast<double>(run.first + run.last) / 2;
        double weights = 1e-9;
        double sumX = 0;
        double sumY = 0;
        double sumXx = 1e-9;
        double sumXy = 0;
        for (std::size_t beat = run.first; beat <= run.last; ++beat) {
            const double x = static_cast<double>(beat) - middle;
            const double y = errorOf(run, beat);
            const double weight = m_weights[beat] / std::pow(1 + y * y / (band * band), 2);
            weights += weight;
            sumX += weight * x;
            sumY += weight * y;
            sumXx += weight * x * x;
            sumXy += weight * x * y;
        }
        const double slope = (sumXy - sumX * sumY / weights) / std::max(sumXx - sumX * sumX / weights, 1e-6);
        run.period += slope;
        run.origin += (sumY - slope * sumX) / weights - slope * middle;
    }

    /// How far the run can go from a beat in one direction, with more for it than against it.
    std::size_t extent(const SteadyRun& run, std::size_t from, int direction) const
    {
        std::size_t end = from;
        double balance = 0;
        for (std::size_t beat = from; beat < m_beats.size(); beat += direction) {
            const double error = std::abs(errorOf(run, beat));
            balance += m_weights[beat] * std::clamp(3 * (1 - error / m_wander), -2.0, 1.0);
            if (balance >= 0) {
                end = error < m_scatter ? beat : end;
                balance = 0;
            } else if (balance < -patience) {
                return end;
            }
        }
        // What little is left before the music starts, or after it ends, is no reason to change the tempo.
        return balance > -4 ? (direction > 0 ? m_beats.size() - 1 : 0) : end;
    }

    std::optional<SteadyRun> grow(std::size_t seed) const
    {
        SteadyRun run{seed, seed + seedBeats};
        run.period = (m_beats[run.last].frame - m_beats[seed].frame) / seedBeats;
        run.origin = m_beats[seed].frame - run.period * static_cast<double>(seed);
        const std::size_t middle = seed + seedBeats / 2;
        for (int round = 0; round < 12; ++round) {
            refit(run, 2 * m_scatter);
            const SteadyRun before = run;
            run.first = extent(run, middle, -1);
            run.last = extent(run, middle, 1);
            if (run.last < run.first + seedBeats) {
                return std::nullopt;
            }
            if (run.first == before.first && run.last == before.last) {
                break;
            }
        }
        for (int round = 0; round < 8; ++round) {
            refit(run, m_scatter);
        }
        return isStraight(run) ? std::optional(run) : std::nullopt;
    }

    /// A slow drift also stays near a line for a while, but bows away from it at both ends.
    bool isStraight(const SteadyRun& run) const
    {
        const auto length = static_cast<double>(run.last - run.first);
        double weights = 0;
        double onLine = 0;
        const double close = m_scatter * std::min(0.1 + length / 100, 1.0);
        for (std::size_t beat = run.first; beat <= run.last; ++beat) {
            weights += m_weights[beat];
            onLine += std::abs(errorOf(run, beat)) < close ? m_weights[beat] : 0;
        }
        return weights > 8 && onLine > 0.55 * weights;
    }

    std::span<const PlayedBeat> m_beats;
    double m_wander;
    double m_scatter;
    std::vector<double> m_weights;
};

bool strays(const PlayedBeats& played, const SteadyRun& run)
{
    for (std::size_t beat = run.first; beat <= run.last; ++beat) {
        if (played.isSure(beat) &&
            std::abs(played.beats[beat].frame - run.frameOf(beat)) > 0.9 + played.looseness) {
            return true;
        }
    }
    return false;
}

} // namespace

double wanderOf(const PlayedBeats& played)
{
    return widestWander + 2 * played.looseness;
}

std::vector<SteadyRun> findSteadyRuns(const PlayedBeats& played)
{
    std::vector<SteadyRun> runs = RunFinder(played).find();
    std::size_t covered = 0;
    for (const SteadyRun& run : runs) {
        covered += run.last - run.first;
    }
    // A song that mostly drifts has no click. Where it happens to keep near a line, what strays is its tempo.
    if (5 * covered < 3 * played.beats.size()) {
        std::erase_if(runs, [&](const SteadyRun& run) {
            return run.last - run.first < longerThanChance && strays(played, run);
        });
    }
    return runs;
}

} // namespace holdline::tempo
