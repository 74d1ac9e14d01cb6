#pragma once

#include "engine/audio/tempo/beat_follower.h"

#include <memory>

namespace holdline {

/// A map that follows the music, with all that the author has said about it. A copy is a snapshot.
class MapMending {
public:
    MapMending(std::shared_ptr<const BeatFollower> follower, FollowedMap first, Seconds tolerance);

    const FollowedMap& followed() const { return m_followed; }
    /// Where the pins lie on the map, in order.
    std::vector<Seconds> pins() const;

    /// Where to pin a sound: on the map's own beat if that is within the tolerance, so that nothing need
    /// move.
    Seconds pinPlaceFor(Seconds sound) const;

    /// These change the map at once, and hold when the beat is followed again.
    void shift(Seconds by);
    void startBarAt(Seconds time);

    /// These take effect when the beat is followed again. A pin replaces any within half a beat of it.
    void pin(Seconds time);
    void unpin(Seconds time);
    void setTolerance(Seconds tolerance) { m_request.tolerance = tolerance; }
    /// Beat b goes to where `first + b * step` is. Pins that are then off the beat go.
    void recount(double first, double step);

    /// False if cancelled.
    bool followAgain(const Progress& progress = {});

private:
    /// Recounts in a row all start from one map. Doubling may gain a beat at a splice, so halving the result
    /// would leave the rest of the song on the off-beats.
    struct Recount {
        FollowRequest request; ///< As it was before them.
        BeatMap map;           ///< Likewise, and without the shift.
        double first = 0;
        double step = 1;
    };

    struct Answer {
        FollowRequest request;
        FollowedMap followed; ///< Without the shift.
    };

    /// Null if cancelled.
    const Answer* answer(const FollowRequest& request, const Progress& progress);
    void layBars();

    std::shared_ptr<const BeatFollower> m_follower;
    FollowRequest m_request; ///< Without the shift.
    /// Oldest first. Following again would move a map a little, so the same request gets the same answer.
    std::vector<std::shared_ptr<const Answer>> m_answers;
    FollowedMap m_followed;
    std::optional<Recount> m_recount;
    Seconds m_shift;
    std::vector<Seconds> m_barStarts;
};

} // namespace holdline
