#pragma once

#include "engine/audio/tempo/beat_network.h"

namespace holdline::tempo {

/// Roughly: kick and bass; snare body and chords; snare wires and voice; cymbals.
enum Register : std::uint8_t { Bass, Body, Presence, Treble, RegisterCount };

/// The first sound of a song, which is mostly on a beat.
struct Opening {
    double frame = 0;
    double reach = 0; ///< In frames: how near a beat must be to count as on it.
};

/// What happens in a stretch of music, about every 6 ms. All curves have the same length.
struct Onsets {
    double rate = 0; ///< Frames a second.
    Seconds start;   ///< When a sound begins whose attack peaks in frame 0.

    std::array<Curve, RegisterCount> attacks; ///< How sharply each register grows louder.
    Curve attack;                             ///< The same, over the registers that time it well.
    Curve notes;                              ///< New pitches, however softly they begin.
    Curve chordChange;
    Curve sectionChange;
    BeatOdds odds;                  ///< Zero if the network was not asked.
    std::optional<Opening> opening; ///< If the stretch has the start of the music.

    // Slices and straightened copies lack the rest.
    std::vector<Curve> levels; ///< Of many narrow bands, each on a scale of its own mean.
    std::vector<Curve> timbre; ///< How much louder each of them is than around that time.
    Curve low;                 ///< As in Spectra.

    std::size_t size() const { return attack.size(); }
    Seconds timeOf(double frame) const { return start + Seconds(frame / rate); }
    double frameOf(Seconds time) const { return (time - start).value * rate; }
    double periodOf(double bpm) const { return 60 * rate / bpm; }
    double bpmOf(double period) const { return 60 * rate / period; }

    Onsets slice(std::size_t first, std::size_t last) const;
    /// The same music as if played to a click: these beats come a period apart, the first in frame 0.
    Onsets straightened(std::span<const double> beats, double period) const;
};

/// `start` is the audio time at which the spectra begin.
Onsets findOnsets(Spectra spectra, Seconds start, BeatOdds odds = {});

} // namespace holdline::tempo
