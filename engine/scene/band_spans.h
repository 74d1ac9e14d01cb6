#pragma once

#include "engine/chart/chart.h"
#include "engine/scene/span_index.h"

namespace holdline {

/// Bands by the ticks that they cross. Tempo and speed play no part, so changing them refiles nothing.
class BandSpans {
public:
    BandSpans() = default;
    explicit BandSpans(const Chart& chart);

    /// Both ignore a note with no parent. Erase with the chart that the node was inserted with.
    void insert(const Chart& chart, const Note& node);
    void erase(const Chart& chart, const Note& node);

    /// The nodes whose bands touch from…to, ends included, by tick.
    std::vector<const Note*> crossing(const Chart& chart, Tick from, Tick to) const;

    /// The nodes from this tick on whose parents come before it.
    std::vector<const Note*> heldAt(const Chart& chart, Tick firstWaiting) const;

    /// Adds those, and others that pass close by.
    void readAround(Tick firstWaiting, std::vector<Note::Key>& found) const;

    std::size_t entryCount() const { return m_index.entryCount(); }

private:
    static constexpr double beatsPerBucket = 4;
    SpanIndex m_index{beatsPerBucket};
};

} // namespace holdline
