#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// What sounds on each part of some beats, for telling whether two passages are in step.
class Rhythm {
public:
    Rhythm(const Onsets& onsets, const Accents& accents, Division division)
        : m_onsets(onsets), m_accents(accents), m_parts(static_cast<int>(division))
    {
    }

    /// Appends so many of these beats, from one that need not be whole.
    Rhythm& add(std::span<const double> beats, double from, int count);

    /// How unlike each of its phrases is to the likest one of `other`, as a mean of logarithms. Music repeats
    /// itself after whole beats, so this is least where the two are in step. Neither may be empty.
    double unlikeness(const Rhythm& other) const;

private:
    const Onsets& m_onsets;
    const Accents& m_accents;
    int m_parts;
    std::vector<float> m_values;
};

} // namespace holdline::tempo
