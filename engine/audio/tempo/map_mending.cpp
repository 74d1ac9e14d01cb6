#include "engine/audio/tempo/map_mending.h"

#include <algorithm>

namespace holdline {

MapMending::MapMending(std::shared_ptr<const BeatFollower> follower, FollowedMap first, Seconds tolerance)
    : m_follower(std::move(follower)), m_request{first.map, {}, tolerance},
      m_answers{std::make_shared<Answer>(Answer{m_request, first})}, m_followed(std::move(first))
{
}

std::vector<Seconds> MapMending::pins() const
{
    std::vector<Seconds> shown = m_request.pins;
    for (Seconds& time : shown) {
        time += m_shift;
    }
    return shown;
}

Seconds MapMending::pinPlaceFor(Seconds sound) const
{
    const Seconds off = m_followed.map.offTheBeat(sound);
    return std::abs(off.value) <= m_request.tolerance.value ? sound - off : sound;
}

void MapMending::shift(Seconds by)
{
    m_shift += by;
    m_followed.map.shift(by);
}

void MapMending::startBarAt(Seconds time)
{
    m_barStarts.push_back(m_followed.map.timeOf(std::round(m_followed.map.beatAt(time))));
    layBars();
}

void MapMending::layBars()
{
    for (const Seconds time : m_barStarts) {
        m_followed.map.startBarOn(m_followed.map.beatNear(time));
        m_followed.map.countFrom(m_follower->span().from);
    }
}

void MapMending::pin(Seconds time)
{
    unpin(time);
    const TimeSpan span = m_follower->span();
    if (const Seconds heard = time - m_shift; heard >= span.from && heard < span.to) {
        m_request.pins.insert(std::ranges::upper_bound(m_request.pins, heard), heard);
    }
}

void MapMending::unpin(Seconds time)
{
    m_recount.reset();
    const double reach = 0.6 * 60 / m_followed.map.bpmAt(time);
    std::erase_if(m_request.pins,
                  [&](Seconds other) { return std::abs((other + m_shift - time).value) < reach; });
}

void MapMending::recount(double first, double step)
{
    if (!m_recount) {
        m_recount = {m_request, m_followed.map};
        m_recount->map.shift(-m_shift);
    }
    Recount& all = *m_recount;
    if (step > 1 && !m_barStarts.empty()) {
        const double bar = all.map.beatAt(m_barStarts.back() - m_shift);
        all.first = bar - std::remainder(bar - all.first, all.step);
    }
    all.first += first * all.step;
    all.step *= step;
    const bool isAsBefore = all.step == 1 && std::abs(std::remainder(all.first, 1.0)) < 1e-6;
    BeatMap counted = all.map.recounted(all.first, all.step, m_follower->span());
    if (all.step > 1 && counted.changes.size() > 1) {
        counted = m_follower->inStepAfterHalving(counted);
    }
    m_request.guide = isAsBefore ? all.request.guide : counted;
    m_request.pins = all.request.pins;
    const auto isOffTheBeat = [&](Seconds time) {
        return std::abs(std::remainder(counted.beatAt(time), 1.0)) > 0.1;
    };
    std::erase_if(m_request.pins, isOffTheBeat);
    std::erase_if(m_barStarts, [&](Seconds time) { return isOffTheBeat(time - m_shift); });
}

const MapMending::Answer* MapMending::answer(const FollowRequest& request, const Progress& progress)
{
    // New pins mend the map that the older ones gave, so that they leave those stretches alone.
    const Answer* start = nullptr;
    for (const auto& earlier : m_answers) {
        const auto& [guide, pins, tolerance] = earlier->request;
        if (guide == request.guide && tolerance == request.tolerance &&
            std::ranges::includes(request.pins, pins) &&
            (!start || pins.size() >= start->request.pins.size())) {
            start = earlier.get();
        }
    }
    if (start && start->request == request) {
        return start;
    }
    if (!start && !request.pins.empty()) {
        return answer({request.guide, {}, request.tolerance}, progress) ? answer(request, progress) : nullptr;
    }
    std::optional<FollowedMap> followed = m_follower->follow(
        {start ? start->followed.map : request.guide, request.pins, request.tolerance}, progress);
    return followed
               ? m_answers.emplace_back(std::make_shared<Answer>(Answer{request, *std::move(followed)})).get()
               : nullptr;
}

bool MapMending::followAgain(const Progress& progress)
{
    const Answer* found = answer(m_request, progress);
    if (!found) {
        return false;
    }
    m_followed = found->followed;
    m_followed.map.shift(m_shift);
    layBars();
    return true;
}

} // namespace holdline
