#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

struct PlayedBeat {
    double frame = 0;
    double support = 0; ///< The strength of the sounds that agree with it, up to the next beat.
    double against = 0; ///< That of the sounds which lie off its strokes.
    bool pinned = false;
};

struct PlayedBeats {
    /// Sequenced music and tight playing have less looseness than this.
    static constexpr double loose = 0.7;

    std::vector<PlayedBeat> beats;
    std::vector<Hit> hits; ///< The sounds that they were moved onto, less any lateness. In order.
    double looseness = 0;  ///< How far sounds usually lie from their strokes, in frames.

    std::vector<double> frames() const;
    /// All the support, less all that is against.
    double balance() const;
    /// Whether the sounds within a few beats bear this one out.
    bool isBorneOut(std::size_t index) const;
    bool isSure(std::size_t index) const { return beats[index].pinned || isBorneOut(index); }
};

/// Moves a path of three beats or more onto the sounds around it. One early note does not bend the tempo,
/// and where nothing is played the beats run smoothly on. Beats on pins stay there.
PlayedBeats settleBeats(const Accents& accents, const BeatShape& shape, std::span<const double> path,
                        std::span<const double> pins);

/// Moves settled beats from where late instruments sound to where they were sequenced, if the music is tight.
PlayedBeats withoutLateness(const BeatShape& shape, const PlayedBeats& played);

} // namespace holdline::tempo
