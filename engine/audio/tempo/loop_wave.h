#pragma once

#include "engine/audio/tempo/onsets.h"

namespace holdline::tempo {

/// The low notes' wave, and half a beat of it that may come again and again. Places are in frames.
class LoopWave {
public:
    /// So many beats are averaged at a time. They are few enough to have about one tempo.
    static constexpr std::size_t windowBeats = 8;

    /// Takes what most windows have in common for the loop. There are several windows of rough beats, which
    /// must outlive this.
    LoopWave(CurveView low, std::span<const double> beats);

    /// Takes the mean of the half beats around these places instead.
    void centreOn(std::span<const double> places);

    /// For each frame: about 1 where the loop is centred in it, and 0 on average.
    Curve likeness() const;

    /// Where exactly the loop is centred, near each of these beats and each half of one, if it is heard
    /// there.
    std::vector<double> heardOn(std::span<const double> beats) const;

    /// How like the loop is to itself when out of step: about 1 for a held note, which times nothing.
    double drone() const;

private:
    double stretchAt(double sample) const;
    void match();
    double peakNear(double frame, int samples) const;

    std::span<const double> m_beats;
    Curve m_wave;
    Curve m_loop;
    Curve m_match; ///< Of the loop with the wave around each sample, in standard deviations.
};

} // namespace holdline::tempo
