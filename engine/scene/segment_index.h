#pragma once

#include "engine/scene/projector.h"
#include "engine/scene/span_index.h"

namespace holdline {

/// Notes and bands by formal time, so that a frame reads only the buckets that its window touches.
///
/// Each scroll group has a shelf for each class of speed factor (a power of two, either sign), so that one
/// slow note does not widen everyone's window. What formal time cannot place is filed by the real time in
/// which it can show. Held bands ride the line wherever scrolling takes it, and are found through BandSpans
/// instead.
class SegmentIndex {
public:
    static constexpr FormalTime defaultBucketSize{0.5};

    SegmentIndex() = default;
    SegmentIndex(const Chart& chart, FormalTime bucketSize);

    /// Erase with the chart that the note was inserted with.
    void insert(const Chart& chart, const Note& note);
    void erase(const Chart& chart, const Note& note);

    /// Adds every note that is on screen or whose band is, held bands aside, and some that are not.
    void read(const Chart& chart, const Projector& projector, Tick firstWaiting,
              std::vector<Note::Key>& found) const;

    FormalTime bucketSize() const { return FormalTime(m_index.bucketSize()); }
    std::size_t entryCount() const { return m_index.entryCount(); }

private:
    SpanIndex m_index{defaultBucketSize.value};
};

} // namespace holdline
