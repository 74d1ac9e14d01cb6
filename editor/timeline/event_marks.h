#pragma once

#include "editor/timeline/timeline_view.h"

#include <QString>

namespace holdline {

/// Where an event is drawn, and can be picked. Of events too close to tell apart, only the first has a mark.
struct EventMark {
    const Event* event; ///< Into the view's chart.
    QRectF box;
};

/// Tempos, metres, bookmarks, and the group's zooms. Those on one tick are stacked.
std::vector<EventMark> gutterMarks(const TimelineView& view, GroupIndex group);
std::vector<EventMark> speedMarks(const TimelineView& view, GroupIndex group);

/// A few characters that give the event's value.
QString labelOf(const Event& event);

} // namespace holdline
