#pragma once

#include "engine/audio/tempo/onsets.h"

namespace holdline::tempo {

constexpr double slowestBpm = 60;
constexpr double fastestBpm = 260;

/// The tempos that are tried, a tenth of a per cent apart.
std::vector<double> trialTempos();

struct Guess {
    double period = 0;
    double plausibility = 0;
};

/// How a stretch of music repeats itself. Periods are in frames.
class Periodicity {
public:
    explicit Periodicity(const Onsets& onsets);

    /// How strongly the music repeats after a few beats of this period, from about 0 to 1.
    double clarity(double period) const;

    /// Whether that is more than chance gives in a stretch of this length.
    bool hasPulse(double period) const;

    /// How much more the music repeats after thirds of this period than after halves and quarters.
    double leadOfThirds(double period) const;

    /// Log-odds, up to a constant, that a chart author would call this period the beat.
    double plausibility(double period) const;

    /// The period near this one that holds best from one end of the stretch to the other.
    double refined(double period) const;

    /// The most plausible periods that the music has a pulse at, best first, no two alike.
    std::vector<Guess> guesses(std::size_t most) const;

private:
    double m_rate;
    Curve m_likeness;    ///< The autocorrelation of the attacks, over all registers.
    Curve m_alternation; ///< That of the kick less the snare.
    Curve m_heard;       ///< That of the network's beats.
    double m_strongest = 0;
    double m_strongestHeard = 0;
};

} // namespace holdline::tempo
