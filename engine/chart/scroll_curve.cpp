#include "engine/chart/scroll_curve.h"

namespace holdline {

ScrollCurve::ScrollCurve(const ScrollGroup& group, std::span<const Event* const> events,
                         std::shared_ptr<const TempoMap> tempo)
    : m_tempo(std::move(tempo)), m_basis(group.basis), m_secondsPerBeat(60 / group.baseBpm), m_pieces(1)
{
    bool ramping = false;
    for (const Event* event : events) {
        if (const auto* change = event->as<Speed>()) {
            const double progress = progressAt(event->tick);
            Piece& last = m_pieces.back();
            if (m_pieces.size() == 1) {
                last = {.progress = progress, .start = FormalTime(progress)};
            }
            if (ramping && progress > last.progress) {
                last.acceleration = (change->speed - last.speed) / (progress - last.progress);
            }
            m_pieces.push_back({progress, change->speed, 0, last.at(progress), last.greatestUntil(progress)});
            ramping = change->ramps;
        } else if (const auto* zoom = event->as<Zoom>()) {
            const Seconds start = m_tempo->timeAt(event->tick);
            const Seconds end = zoom->inSeconds ? start + Seconds(zoom->duration)
                                                : m_tempo->timeAt(event->tick + fromBeats(zoom->duration));
            m_zooms.push_back({start, end, m_zooms.empty() ? 1 : m_zooms.back().to, zoom->factor});
        }
    }
}

double ScrollCurve::progressAt(Tick tick) const
{
    return m_basis == ScrollGroup::Basis::Beats ? toBeats(tick) * m_secondsPerBeat
                                                : progressAt(m_tempo->timeAt(tick));
}

double ScrollCurve::progressAt(Seconds time) const
{
    switch (m_basis) {
    case ScrollGroup::Basis::Beats:
        return m_tempo->beatAt(time) * m_secondsPerBeat;
    case ScrollGroup::Basis::TempoScaled:
        return m_tempo->playedBeatsAt(time) * m_secondsPerBeat;
    case ScrollGroup::Basis::Time:
        break;
    }
    return time.value;
}

const ScrollCurve::Piece& ScrollCurve::pieceAt(double progress) const
{
    return std::ranges::upper_bound(m_pieces.begin() + 1, m_pieces.end(), progress, {}, &Piece::progress)[-1];
}

FormalTime ScrollCurve::Piece::at(double to) const
{
    const double passed = to - progress;
    return start + FormalTime(passed * (speed + acceleration * passed / 2));
}

FormalTime ScrollCurve::Piece::greatestUntil(double to) const
{
    const double turn = acceleration < 0 && speed > 0 ? std::min(to, progress - speed / acceleration) : to;
    return std::max({greatestBefore, at(turn), at(to)});
}

FormalTime ScrollCurve::integralTo(double progress) const
{
    return pieceAt(progress).at(progress);
}

FormalTime ScrollCurve::greatestUntil(Seconds time) const
{
    const double progress = progressAt(time);
    return pieceAt(progress).greatestUntil(progress);
}

double ScrollCurve::speedAt(Tick tick) const
{
    const double progress = progressAt(tick);
    const Piece& piece = pieceAt(progress);
    return piece.speed + piece.acceleration * (progress - piece.progress);
}

double ScrollCurve::zoomAt(Seconds time) const
{
    const auto after = std::ranges::upper_bound(m_zooms, time, {}, &ZoomMove::start);
    if (after == m_zooms.begin()) {
        return 1;
    }
    const ZoomMove& move = after[-1];
    const double zoom = time >= move.end
                            ? move.to
                            : std::lerp(move.from, move.to, (time - move.start) / (move.end - move.start));
    return std::abs(zoom) < minZoom ? std::copysign(minZoom, zoom) : zoom;
}

} // namespace holdline
