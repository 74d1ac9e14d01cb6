#include "engine/audio/tempo/played_beats.h"

#include "engine/audio/tempo/lateness.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// Moves beats onto sounds, in rounds.
class Settling {
public:
    Settling(const BeatShape& shape, PlayedBeats played) : m_shape(shape), m_played(std::move(played))
    {
        reorderHits();
    }

    const PlayedBeats& played() const { return m_played; }

    void move(double slack)
    {
        const std::vector<double> moves = fit(slack).moves();
        for (std::size_t beat = 0; beat < moves.size(); ++beat) {
            m_played.beats[beat].frame += std::clamp(moves[beat], -2.0, 2.0);
        }
        rematch();
    }

    void takeOutLags(double slack)
    {
        const Lags lags = refinedLags(fit(slack), m_lags);
        for (Hit& hit : m_played.hits) {
            hit.frame -= lags[hit.kind] - m_lags[hit.kind];
        }
        m_lags = lags;
        reorderHits();
    }

    void takeOutLatePassages()
    {
        const std::vector<double> frames = m_played.frames();
        for (const auto& [first, last, late] : findLatePassages(frames, m_matches, m_played.looseness)) {
            const auto beats = std::span(m_played.beats).subspan(first, last - first);
            // A pin was put on one of its sounds, so the author wants the beats there.
            if (std::ranges::any_of(beats, [&](const PlayedBeat& beat) {
                    return beat.pinned && m_played.isBorneOut(&beat - m_played.beats.data());
                })) {
                continue;
            }
            for (PlayedBeat& beat : beats) {
                beat.frame -= beat.pinned ? 0 : late;
            }
            const auto hitAt = [&](std::size_t beat) {
                return std::ranges::lower_bound(
                    m_played.hits, frameOfBeat(frames, static_cast<double>(beat) - 0.125), {}, &Hit::frame);
            };
            for (Hit& hit : std::span(hitAt(first), hitAt(last))) {
                hit.frame -= late;
            }
            // The fit had spread each stumble over the beats around it.
            for (const std::size_t border : {first, last}) {
                if (border > 0 && border < frames.size()) {
                    straightenAround(border);
                }
            }
        }
        reorderHits();
    }

    /// With the sounds for and against each beat.
    PlayedBeats weighed() &&
    {
        std::vector<PlayedBeat>& beats = m_played.beats;
        const double close = 1.5 + 2 * m_played.looseness;
        // The more of the beat its strokes cover, the less it means that a sound falls on one.
        const double covered = 2 * close * static_cast<double>(m_shape.size() * (beats.size() - 1)) /
                               (beats.back().frame - beats.front().frame);
        for (PlayedBeat& beat : beats) {
            beat.support = beat.against = 0;
        }
        for (const Match& match : m_matches) {
            PlayedBeat& beat = beats[match.ownBeat()];
            if (std::abs(match.late) < close) {
                beat.support += match.strength;
            } else {
                beat.against += match.strength * (1 + 3 * covered);
            }
        }
        return std::move(m_played);
    }

private:
    void reorderHits()
    {
        std::ranges::sort(m_played.hits, {}, &Hit::frame);
        rematch();
    }

    void rematch()
    {
        m_matches = matchHits(m_played.hits, m_shape, m_played.frames());
        m_played.looseness = loosenessOf(m_matches);
    }

    SmoothFit fit(double slack) const
    {
        SmoothFit fit(m_played.frames(), m_matches, m_played.looseness, slack);
        for (std::size_t beat = 0; beat < m_played.beats.size(); ++beat) {
            if (m_played.beats[beat].pinned) {
                fit.hold(beat);
            }
        }
        return fit;
    }

    void straightenAround(std::size_t beat)
    {
        const auto beats = std::span(m_played.beats).subspan(beat - 3, 6);
        for (std::size_t index = 1; index + 1 < beats.size(); ++index) {
            if (!beats[index].pinned) {
                beats[index].frame =
                    std::lerp(beats.front().frame, beats.back().frame, static_cast<double>(index) / 5);
            }
        }
    }

    const BeatShape& m_shape;
    PlayedBeats m_played;
    std::vector<Match> m_matches;
    Lags m_lags{};
};

} // namespace

std::vector<double> PlayedBeats::frames() const
{
    std::vector<double> result(beats.size());
    std::ranges::transform(beats, result.begin(), &PlayedBeat::frame);
    return result;
}

double PlayedBeats::balance() const
{
    double sum = 0;
    for (const PlayedBeat& beat : beats) {
        sum += beat.support - beat.against;
    }
    return sum;
}

bool PlayedBeats::isBorneOut(std::size_t index) const
{
    constexpr std::size_t around = 4;
    double sum = 0;
    for (std::size_t other = index - std::min(index, around); other < std::min(index + around, beats.size());
         ++other) {
        sum += beats[other].support - beats[other].against;
    }
    return sum > 0.5;
}

PlayedBeats settleBeats(const Accents& accents, const BeatShape& shape, std::span<const double> path,
                        std::span<const double> pins)
{
    PlayedBeats played{.hits = accents.hits};
    for (const double frame : path) {
        played.beats.push_back({frame});
    }
    for (const double pin : pins) {
        const double beat =
            std::clamp(std::round(beatOfFrame(path, pin)), 0.0, static_cast<double>(path.size() - 1));
        played.beats[static_cast<std::size_t>(beat)] = {.frame = pin, .pinned = true};
    }
    Settling settling(shape, std::move(played));
    for (const double slack : {3.2, 3.2, 2.4, 2.4, 1.6, 1.6, 1.6, 1.6}) {
        settling.move(slack);
    }
    return std::move(settling).weighed();
}

PlayedBeats withoutLateness(const BeatShape& shape, const PlayedBeats& played)
{
    Settling settling(shape, played);
    for (const double slack : {3.2, 3.2, 3.2, 2.4, 2.4, 1.6, 1.6, 1.2, 1.2, 1.2, 1.2}) {
        settling.takeOutLags(slack);
        settling.move(slack);
    }
    // In loose playing, a kind that seems late is mostly so by chance.
    if (settling.played().looseness > PlayedBeats::loose) {
        return played;
    }
    settling.takeOutLatePassages();
    for (const double slack : {1.6, 1.2, 1.2}) {
        settling.move(slack);
    }
    return std::move(settling).weighed();
}

} // namespace holdline::tempo
