#include "editor/timeline/note_drawing.h"

#include "engine/render/note_art.h"

namespace holdline {

void paintTimelineNote(const Raster& raster, const TimelineView& view, const Note& note, double opacity)
{
    const NoteKind& kind = view.chart().profile().kindOf(note);
    const QRectF box = view.rectOf(note);
    if (kind.visible) {
        paintNote(raster, kind,
                  {.y = box.center().y(),
                   .left = box.left(),
                   .right = box.right(),
                   .height = box.height(),
                   .opacity = opacity * (kind.judged ? 1 : 0.55)});
        return;
    }
    // The game shows nothing here, but the author needs something to take hold of.
    const Ink ink = Ink{kind.colour, 0.85 * opacity}.towards(0xffffff, 0.3);
    const auto block = [&](double left, double right, double half) {
        raster.fill({box.center().y() - half, left, right, ink}, {box.center().y() + half, left, right, ink});
    };
    block(box.left(), box.right(), 0.5);
    block(box.left(), box.left() + 2, 3.5);
    block(box.right() - 2, box.right(), 3.5);
}

void paintTimelineBand(const Raster& raster, const TimelineView& view, Tick from, const Note& node,
                       const BandShape& shape, double opacity, bool lit)
{
    const BandStyle& style = view.chart().profile().styleOf(node);
    const auto rungAt = [&](double y, const Edges& edges) {
        return Rung{y, view.xOf(edges.left), view.xOf(edges.right), {style.colour, opacity}};
    };
    if (from == node.tick) {
        const Edges both{std::min(shape.at(0).left, shape.at(1).left),
                         std::max(shape.at(0).right, shape.at(1).right)};
        paintBand(raster, std::array{rungAt(view.yOf(from) - 2, both), rungAt(view.yOf(from) + 2, both)},
                  style.action, true);
        return;
    }
    const auto fractionAt = [&](Tick tick) {
        return std::clamp((tick - from) / (node.tick - from), 0.0, 1.0);
    };
    const std::vector<double> fractions =
        shape.flatten(fractionAt(view.firstTick()), fractionAt(view.lastTick()), 0.5 / view.laneWidth());
    std::vector<Rung> rungs(fractions.size());
    std::ranges::transform(fractions, rungs.begin(), [&](double fraction) {
        return rungAt(
            view.yOf(fraction == 1 ? node.tick : from + fromBeats(toBeats(node.tick - from) * fraction)),
            shape.at(fraction));
    });
    paintBand(raster, rungs, style.action, lit);
}

void paintGhostNote(QPainter& painter, const TimelineView& view, const Note& note, const Note* parent)
{
    // A note is several coats of ink, which add up.
    constexpr double noteOpacity = 0.27;
    constexpr double bandOpacity = 0.5;
    painter.save();
    painter.setClipRect(view.board());
    const Raster raster(painter);
    if (parent) {
        paintTimelineBand(
            raster, view, parent->tick, note,
            {{parent->x, parent->right()}, {note.x, note.right()}, note.leftEasing, note.rightEasing},
            bandOpacity);
    }
    paintTimelineNote(raster, view, note, noteOpacity);
    painter.restore();
}

} // namespace holdline
