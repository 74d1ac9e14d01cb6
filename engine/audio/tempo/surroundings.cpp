#include "engine/audio/tempo/surroundings.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr Seconds enoughMusic{50};
/// The beat around a passage is not its own unless this much of it bears that beat out.
constexpr double leastSureShare = 0.4;

} // namespace

TimeSpan surroundingsOf(TimeSpan span, Seconds duration)
{
    const Seconds margin = std::max(Seconds(0), (enoughMusic - (span.to - span.from)) / 2);
    return {std::max(span.from - margin, Seconds(0)), std::min(span.to + margin, duration)};
}

FollowedMap partOf(const FollowedMap& whole, TimeSpan span)
{
    FollowedMap part{whole.map.within(span), 1, {}};
    for (const TimeSpan& mark : whole.unsure) {
        if (mark.to > span.from && mark.from < span.to) {
            const TimeSpan& inside = part.unsure.emplace_back(
                TimeSpan{std::max(mark.from, span.from), std::min(mark.to, span.to)});
            part.confidence -= (inside.to - inside.from) / (span.to - span.from);
        }
    }
    part.confidence = std::max(part.confidence, 0.0);
    return part;
}

bool servesBetter(const FollowedMap& wider, TimeSpan around, const std::optional<FollowedMap>& own,
                  TimeSpan span)
{
    const auto paceOf = [](const BeatMap& map, TimeSpan over) {
        return std::log((map.beatAt(over.to) - map.beatAt(over.from)) / (over.to - over.from).value);
    };
    // Where the tempo changes for the span, its surroundings do not say whether to count it half or double.
    const double pace = paceOf(wider.map, span);
    const bool isMiscounted = own && std::abs(pace - paceOf(wider.map, around)) > 0.06 &&
                              std::abs(pace - paceOf(own->map, span)) > 0.2;
    return !isMiscounted && partOf(wider, span).confidence > leastSureShare;
}

} // namespace holdline::tempo
