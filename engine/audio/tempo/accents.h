#pragma once

#include "engine/audio/tempo/onsets.h"

namespace holdline::tempo {

/// The start of one sound.
struct Hit {
    static constexpr std::size_t loopKind = 32; ///< The kinds before it are told by their sound.
    static constexpr std::size_t kindCount = loopKind + 1;

    double frame = 0;
    double strength = 0; ///< About 1 for a sound that stands out clearly from its surroundings.
    std::size_t kind = 0;
};

/// In order.
std::vector<Hit> findHits(const Onsets& onsets);

/// Onsets measured against their surroundings, so that a quiet verse counts as much as a loud chorus.
struct Accents {
    /// The registers, and then new notes.
    static constexpr int voiceCount = RegisterCount + 1;

    explicit Accents(const Onsets& onsets);

    std::array<Curve, voiceCount> voices; ///< Each averages zero over a few seconds.
    Curve chords;                         ///< Likewise.
    Curve beats;                          ///< Likewise, from the network.
    Curve loop; ///< The likeness to a sequenced part that the players follow. Mostly empty.
    std::vector<Hit> hits;
};

/// A place within the beat where sounds tend to start.
struct Stroke {
    double place = 0; ///< As a part of the beat.
    Curve reward;     ///< For a stroke in each frame.
};

/// What a beat of this music sounds like. The first stroke is the beat itself.
using BeatShape = std::vector<Stroke>;

/// Into how many even parts a beat falls. Swing is in thirds.
enum class Division : std::uint8_t { Thirds = 3, Quarters = 4 };

/// A beat as most music has it, for before any is known.
BeatShape usualShape(const Accents& accents, Division division);

/// The average of these beats, one of which then earns a reward of about 1.
BeatShape learnShape(const Accents& accents, std::span<const double> beats);

/// Adds a little reward near these beats, which settles what the sounds leave open.
void favour(BeatShape& shape, std::span<const double> beats);

} // namespace holdline::tempo
