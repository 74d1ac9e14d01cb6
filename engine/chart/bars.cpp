#include "engine/chart/bars.h"

namespace holdline {

Bars::Bars(std::span<const Event> events)
{
    for (const Event& event : events) {
        const auto* metre = event.as<Metre>();
        if (!metre) {
            continue;
        }
        if (m_firstBars.empty() && event.tick > Tick(0)) {
            m_firstBars.emplace_back();
        }
        std::int64_t number = 0;
        if (!m_firstBars.empty()) {
            const Bar& last = m_firstBars.back();
            number = last.number - floorSteps(last.start - event.tick, last.metre.barLength());
        }
        m_firstBars.push_back({number, event.tick, {}, *metre});
    }
    if (m_firstBars.empty()) {
        m_firstBars.emplace_back();
    }
    const std::int64_t origin = at(Tick(0)).number;
    for (Bar& bar : m_firstBars) {
        bar.number -= origin;
    }
}

Bar Bars::at(Tick tick) const
{
    const auto next =
        std::ranges::upper_bound(m_firstBars.begin() + 1, m_firstBars.end(), tick, {}, &Bar::start);
    const Bar& first = next[-1];
    const Tick length = first.metre.barLength();
    const std::int64_t passed = floorSteps(tick - first.start, length);
    const Tick start = first.start + length * passed;
    const Tick end = next == m_firstBars.end() ? start + length : std::min(start + length, next->start);
    return {first.number + passed, start, end, first.metre};
}

Tick Bars::startOf(std::int64_t number) const
{
    const Bar& first =
        std::ranges::upper_bound(m_firstBars.begin() + 1, m_firstBars.end(), number, {}, &Bar::number)[-1];
    const Tick length = first.metre.barLength();
    const std::int64_t most = floorSteps(maxTick, length);
    return std::clamp(first.start + length * std::clamp(number - first.number, -most, most), -maxTick,
                      maxTick);
}

std::pair<Tick, Tick> Bars::linesAround(Tick tick, int division) const
{
    const Bar bar = at(tick);
    const Tick whole = oneBeat * 4;
    const Tick origin = bar.start + whole * floorSteps(tick - bar.start, whole);
    const auto line = [&](std::int64_t index) { return origin + whole * index / division; };
    std::int64_t index = floorSteps((tick - origin) * division, whole);
    // A division that does not divide the ticks has its lines rounded down.
    index += line(index + 1) <= tick ? 1 : 0;
    return {line(index), std::min(line(index + 1), bar.end)};
}

Tick Bars::snap(Tick tick, int division) const
{
    const auto [before, after] = linesAround(tick, division);
    return tick - before < after - tick ? before : after;
}

Tick Bars::lineAfter(Tick tick, int division) const
{
    return linesAround(tick, division).second;
}

Tick Bars::lineBefore(Tick tick, int division) const
{
    return linesAround(tick - Tick(1), division).first;
}

int Bars::divisionOf(Tick tick) const
{
    const Tick inBar = tick - at(tick).start;
    for (const int division : {4, 8, 12, 16, 20, 24, 28, 32, 36, 48, 64, 96, 128, 192}) {
        if (inBar.value % (oneBeat.value * 4 / division) == 0) {
            return division;
        }
    }
    return 0;
}

} // namespace holdline
