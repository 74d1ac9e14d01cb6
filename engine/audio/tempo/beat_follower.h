#pragma once

#include "engine/audio/tempo/fewest_changes.h"
#include "engine/audio/tempo/played_beats.h"

namespace holdline {

/// A map, and how well the music bears it out.
struct FollowedMap {
    BeatMap map;
    double confidence = 0; ///< The share of the beats that the music confirms.
    /// The stretches that it does not, splices, and what may be off-beats. In order.
    std::vector<TimeSpan> unsure;
};

struct GuessedGuide {
    BeatMap map;
    bool isLoose = false; ///< Whether the playing is, in which case the map is rough.
};

struct FollowRequest {
    static constexpr Seconds usualTolerance{0.005};
    /// The guide should keep between these.
    static constexpr double slowestBpm = 25;
    static constexpr double fastestBpm = 600;

    /// Gives the level, and tells beats from off-beats. If there are pins, it is kept outside the stretches
    /// that they mend.
    BeatMap guide;
    std::vector<Seconds> pins; ///< Each gets a beat exactly. In order.
    Seconds tolerance = usualTolerance;

    bool operator==(const FollowRequest&) const = default;
};

/// Follows the beat through one stretch of music, as often as asked. Any thread may use a const one.
class BeatFollower {
public:
    explicit BeatFollower(tempo::Onsets onsets);

    const tempo::Onsets& onsets() const { return m_onsets; }
    TimeSpan span() const;

    /// With no help from the author. Empty if the music has no beat, or if cancelled.
    std::optional<GuessedGuide> guessGuide(const Progress& progress) const;

    /// Where loose players follow a sequenced part, this does too from now on. Returns the guide moved onto
    /// that part, or nothing if there is none.
    std::optional<BeatMap> lockOntoLoop(const BeatMap& guide, const Progress& progress);

    /// Whether that part is nearly always heard on this map's beats and half beats.
    bool loopBearsOut(const BeatMap& map) const;

    /// A guide in which each stretch of the map that is on the off-beats has moved. Empty if there is none.
    std::optional<BeatMap> withoutOffBeats(const BeatMap& map) const;

    /// Taking every other beat leaves open, after each break, which of them it is. This goes by the rhythm.
    BeatMap inStepAfterHalving(const BeatMap& halved) const;

    /// Empty if cancelled.
    std::optional<FollowedMap> follow(const FollowRequest& request, const Progress& progress = {}) const;

private:
    std::vector<double> framesOf(const BeatMap& map) const;
    std::vector<tempo::BeatTarget> targetsFor(const FollowRequest& request,
                                              const tempo::PlayedBeats& played) const;
    bool loopMisleadsAt(const BeatMap& map, std::span<const double> frames, std::size_t beat) const;
    FollowedMap judged(BeatMap map, const tempo::PlayedBeats& played) const;

    tempo::Onsets m_onsets;
    tempo::Accents m_accents;
    std::vector<double> m_clicks; ///< The frames in which a loop is clearly heard, if there is one.
};

} // namespace holdline
