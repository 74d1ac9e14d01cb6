#pragma once

#include "engine/audio/tempo/beat_follower.h"

// A few bars fit some grid whatever is played, so they are also heard with the music around them.

namespace holdline::tempo {

/// The span itself if it is long enough.
TimeSpan surroundingsOf(TimeSpan span, Seconds duration);

/// Its confidence is the share of the span that is not marked unsure.
FollowedMap partOf(const FollowedMap& whole, TimeSpan span);

/// Whether the map of the music around a span is likelier to be right in it than the span's own.
bool servesBetter(const FollowedMap& wider, TimeSpan around, const std::optional<FollowedMap>& own,
                  TimeSpan span);

} // namespace holdline::tempo
