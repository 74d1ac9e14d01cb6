#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// A sound, and the stroke that lies nearest to it.
struct Match {
    std::size_t beat = 0;
    double place = 0; ///< From 0 to 1, which is the next beat.
    double late = 0;  ///< In frames.
    double strength = 0;
    std::size_t kind = 0;

    /// The beat that its stroke is on or after.
    std::size_t ownBeat() const { return beat + (place == 1 ? 1 : 0); }

    /// What a value that each beat has comes to at this stroke.
    double shareOf(std::span<const double> values) const
    {
        return std::lerp(values[beat], values[beat + 1], place);
    }
};

/// In order. There are two beats or more.
std::vector<Match> matchHits(std::span<const Hit> hits, const BeatShape& shape,
                             std::span<const double> beats);

/// The median distance of the strong sounds from their strokes.
double loosenessOf(std::span<const Match> matches);

/// 1 for no error, and falling away past the scale, so that a gross error hardly pulls at all.
double agreement(double error, double scale);

/// One round of moving beats towards their sounds, while the tempo stays smooth.
class SmoothFit {
public:
    /// A sound pulls while it is off by no more than about `slack` frames, beyond what the looseness
    /// explains.
    SmoothFit(std::span<const double> beats, std::span<const Match> matches, double looseness, double slack);

    void hold(std::size_t beat);

    std::span<const Match> matches() const { return m_matches; }
    /// How hard one of them pulls.
    double weightOf(std::size_t match) const { return m_weights[match]; }

    /// How far each beat should move, if each sound is meant to be as late as `excuses` has it.
    std::vector<double> moves(std::span<const double> excuses = {}) const;

private:
    /// Least squares, where each equation ties at most this many neighbouring beats.
    static constexpr std::size_t width = 4;

    void add(std::size_t first, std::initializer_list<double> factors, double target, double weight);

    std::span<const Match> m_matches;
    std::vector<double> m_weights;
    std::vector<std::array<double, width>> m_rows; ///< From the diagonal on.
    std::vector<double> m_right;
};

} // namespace holdline::tempo
