#include "editor/panels/patterns/pattern_picture.h"

#include "engine/chart/band.h"
#include "engine/edit/operations/pasting.h"

#include <QPainter>

namespace holdline {

QImage patternPicture(const Chart& piece, QSize size, qreal pixelRatio)
{
    constexpr double margin = 6;
    QImage picture(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(QColor(0x14, 0x16, 0x1c));

    const TickSpan range = rangeOf(piece, wholeOf(piece));
    const double laneWidth = (size.width() - 2 * margin) / piece.info().lanes;
    const auto pointAt = [&](double lane, double beat) {
        const double along =
            range.from < range.to ? (beat - toBeats(range.from)) / toBeats(range.length()) : 0.5;
        return QPointF(margin + lane * laneWidth, std::lerp(size.height() - margin, margin, along));
    };
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Event& event : piece.events()) {
        painter.fillRect(QRectF(0, pointAt(0, toBeats(event.tick)).y() - 0.5, size.width(), 1),
                         QColor(0x5f, 0xb8, 0x8a));
    }
    for (const Note& node : piece.notes()) {
        if (const Note* parent = piece.find(node.parent)) {
            const BandShape shape = bandShape(piece, node);
            QPolygonF outline;
            for (const double fraction : shape.flatten(0, 1, 0.5 / laneWidth)) {
                const double beat = std::lerp(toBeats(parent->tick), toBeats(node.tick), fraction);
                outline.prepend(pointAt(shape.at(fraction).left, beat));
                outline.append(pointAt(shape.at(fraction).right, beat));
            }
            QColor colour(piece.profile().styleOf(node).colour);
            colour.setAlpha(120);
            painter.setBrush(colour);
            painter.drawPolygon(outline);
        }
    }
    for (const Note& note : piece.notes()) {
        if (const NoteKind& kind = piece.profile().kindOf(note); kind.visible) {
            painter.fillRect(QRectF(pointAt(note.x, toBeats(note.tick)) - QPointF(0, 1.5),
                                    QSizeF(std::max(1.0, note.width * laneWidth - 1), 3)),
                             QColor(kind.colour));
        }
    }
    painter.end();
    return picture;
}

} // namespace holdline
