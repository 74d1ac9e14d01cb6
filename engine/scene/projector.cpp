#include "engine/scene/projector.h"

#include <numbers>

namespace holdline {
namespace {

/// Out from the line and back again, during the four beats before the note.
std::array<Keyframe, 11> bounceKeyframes()
{
    std::array<Keyframe, 11> keys;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const double left = 1 - static_cast<double>(index) / 10;
        keys[index] = {fromBeats(4 * left), fromBeats(4 * std::sin(std::numbers::pi * left))};
    }
    return keys;
}

/// Moves an end that is off screen along the band, to the edge that it lies beyond.
BandEnd cutToScreen(const BandEnd& end, const BandEnd& other)
{
    const double edge = std::clamp(end.depth, nearDepth, farDepth);
    if (edge == end.depth) {
        return end;
    }
    const double along = (edge - other.depth) / (end.depth - other.depth);
    return {.depth = edge, .fraction = std::lerp(other.fraction, end.fraction, along), .temporary = true};
}

/// A fade runs along the whole chain. The walk is bounded, to keep a frame's cost in proportion to what it
/// shows.
std::array<double, 2> opacityOf(const Chart& chart, const Note& parent, const Note& node)
{
    const BandStyle::Fade fade = chart.profile().styleOf(node).fade;
    if (fade == BandStyle::Fade::None) {
        return {1, 1};
    }
    const auto endFrom = [&](const Note* note, const auto& next) {
        for (int steps = 0; steps < 64 && next(*note); ++steps) {
            note = chart.find(next(*note));
        }
        return note->tick;
    };
    const Tick first = endFrom(&parent, [](const Note& note) { return note.parent; });
    const Tick last = endFrom(&node, [&](const Note& note) { return chart.firstChildOf(note.id); });
    const auto at = [&](Tick tick) {
        const double along = first == last ? 0.5 : std::clamp((tick - first) / (last - first), 0.0, 1.0);
        return fade == BandStyle::Fade::In ? along : 1 - along;
    };
    return {at(parent.tick), at(node.tick)};
}

} // namespace

bool isKeyframed(const Note& note)
{
    return !note.parent && (note.arrival == Arrival::Bounce || !note.keyframes.empty());
}

std::span<const Keyframe> keyframesOf(const Note& note)
{
    static const auto bounce = bounceKeyframes();
    return note.arrival == Arrival::Bounce ? std::span<const Keyframe>(bounce) : note.keyframes.items();
}

Projector::Projector(const Chart& chart, Seconds time, FormalTime reach)
    : m_chart(chart), m_time(time), m_reach(reach), m_lines(chart.info().groups.size())
{
}

const Projector::Line& Projector::lineOf(GroupIndex group) const
{
    std::optional<Line>& line = m_lines[group];
    if (!line) {
        const ScrollCurve& curve = m_chart.timing().curve(group);
        const Seconds chartTime = m_time - m_chart.info().offset;
        line = {curve.at(chartTime), curve.zoomAt(chartTime) / m_reach.value};
    }
    return *line;
}

FormalTime Projector::distanceTo(Tick tick, GroupIndex group) const
{
    return m_chart.timing().curve(group).at(tick) - lineOf(group).position;
}

double Projector::depthAt(Tick tick, GroupIndex group) const
{
    return distanceTo(tick, group).value * lineOf(group).depthPerFormal;
}

std::optional<double> Projector::keyframedDepth(const Note& note) const
{
    const Seconds due = m_chart.timeAt(note.tick);
    const auto lead = [&](Tick ticks) { return due - m_chart.timeAt(note.tick - ticks); };
    const Seconds left = due - m_time;
    const std::span<const Keyframe> keys = keyframesOf(note);
    const auto next =
        std::ranges::partition_point(keys, [&](const Keyframe& key) { return lead(key.before) >= left; });
    if (next == keys.begin()) {
        return std::nullopt;
    }
    const Keyframe& last = next[-1];
    double shown = lead(last.drawnAt).value;
    if (next != keys.end()) {
        const double along = (lead(last.before) - left) / (lead(last.before) - lead(next->before));
        shown = std::lerp(shown, lead(next->drawnAt).value, along);
    }
    return shown / m_reach.value;
}

std::optional<double> Projector::depthOf(const Note& note) const
{
    return isKeyframed(note) ? keyframedDepth(note) : depthAt(note.tick, note.group) * note.speed;
}

std::optional<FrameNote> Projector::place(const Note& note) const
{
    const std::optional<double> depth = isDue(note) ? std::nullopt : depthOf(note);
    if (!depth || *depth < nearDepth || *depth > farDepth) {
        return std::nullopt;
    }
    return FrameNote{note.id, *depth, {note.x, note.right()}, note.kind, note.arrival};
}

double Projector::heldFraction(const Note& parent, const Note& node) const
{
    const FormalTime behind = -distanceTo(parent.tick, parent.group);
    const FormalTime length = behind + distanceTo(node.tick, node.group);
    if (std::abs(length.value) < 1e-6) {
        const Seconds start = m_chart.timeAt(parent.tick);
        return (m_time - start) / (m_chart.timeAt(node.tick) - start);
    }
    return std::clamp(behind / length, 0.0, 1.0);
}

std::optional<FrameBand> Projector::placeBand(const Note& node) const
{
    if (!node.parent || isDue(node)) {
        return std::nullopt;
    }
    const Note& parent = *m_chart.find(node.parent);
    const bool held = isDue(parent);
    const BandEnd from = held ? BandEnd{.fraction = heldFraction(parent, node), .temporary = true}
                              : BandEnd{.depth = depthAt(parent.tick, parent.group) * node.speed};
    const BandEnd to{.depth = depthAt(node.tick, node.group) * node.speed, .fraction = 1};
    if (std::min(from.depth, to.depth) > farDepth || std::max(from.depth, to.depth) < nearDepth) {
        return std::nullopt;
    }
    FrameBand band{node.id,
                   cutToScreen(from, to),
                   cutToScreen(to, from),
                   bandShape(m_chart, node),
                   m_chart.profile().styleIndexOf(node),
                   held,
                   opacityOf(m_chart, parent, node)};
    band.from.edges = band.shape.at(band.from.fraction);
    band.to.edges = band.shape.at(band.to.fraction);
    return band;
}

} // namespace holdline
