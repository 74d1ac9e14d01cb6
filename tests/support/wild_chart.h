#pragma once

#include "engine/edit/draft.h"

#include <random>

namespace holdline::test {

/// Seeded charts and edits with all that real charts throw at an index: jumps, freezes, reversals, ramps,
/// zooms, pauses, skips, forks, flat bands, riders, keyframes, mixed groups and odd speed factors.
class WildCharts {
public:
    explicit WildCharts(unsigned seed) : m_random(seed) {}

    static constexpr int beats = 48;

    Chart chart(int notes);
    /// One change of any sort. May throw Refusal.
    void mutate(Draft& draft);

    double real(double from, double to) { return std::uniform_real_distribution(from, to)(m_random); }
    int below(std::size_t count) { return static_cast<int>(m_random() % count); }
    Tick tick() { return oneBeat * (below(beats * 4 + 8) - 8) / 4; }
    /// None, in an empty chart.
    NoteId anyNote(const Chart& chart);

private:
    double oneOf(std::initializer_list<double> values) { return std::data(values)[below(values.size())]; }
    Event event(const Chart& chart);
    Note note(const Chart& chart);

    std::mt19937 m_random;
};

} // namespace holdline::test
