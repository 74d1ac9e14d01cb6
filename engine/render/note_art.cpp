#include "engine/render/note_art.h"

namespace holdline {
namespace {

constexpr Colour white = 0xffffff;
constexpr Colour shade = 0x0b0d14;

/// The note's rung at a height from -1 (its top) to 1, drawn in from both ends.
Rung rungOf(const NoteSpot& spot, double level, double inset, const Ink& ink)
{
    const double down = level * spot.height / 2;
    const double held = std::min(inset, (spot.right - spot.left) / 3);
    return {spot.y + down, spot.left + held + spot.leftLean * down, spot.right - held + spot.rightLean * down,
            ink};
}

void paintBody(const Raster& raster, const NoteSpot& spot, const Ink& ink)
{
    const double corner = spot.height * 0.28;
    const Ink rim = ink.towards(white, 0.72);
    const Ink foot = ink.towards(white, 0.2);
    raster.fill(rungOf(spot, 0, 0, ink.faded(0.45)), rungOf(spot, -2.2, corner, ink.faded(0)));
    raster.fill(rungOf(spot, 0, 0, {shade, 0.6 * ink.opacity}), rungOf(spot, 1.9, corner, {shade, 0}));
    // The three strips of the outline overlap a little, so that no seam shows between them.
    raster.fill(rungOf(spot, -1, corner, rim), rungOf(spot, -0.35, 0, rim));
    raster.fill(rungOf(spot, 0.35, 0, foot), rungOf(spot, 1, corner, foot));
    raster.fill(rungOf(spot, -0.55, 0, rim), rungOf(spot, 0.55, 0, foot));
    raster.fill(rungOf(spot, -0.62, corner * 1.3, ink.towards(white, 0.12)),
                rungOf(spot, 0.68, corner * 1.3, ink.towards(shade, 0.18)));
}

void paintDiamond(const Raster& raster, QPointF centre, double halfWidth, double halfHeight, const Ink& ink)
{
    const Rung waist{centre.y(), centre.x() - halfWidth, centre.x() + halfWidth, ink};
    for (const double side : {-1.0, 1.0}) {
        raster.fillPiece(waist, {centre.y() + side * halfHeight, centre.x(), centre.x(), ink});
    }
}

void paintCrosses(const Raster& raster, const NoteSpot& spot, const Ink& ink)
{
    const double half = spot.height * 0.36;
    const double stroke = std::max(0.6, spot.height * 0.1);
    const int count = static_cast<int>(std::clamp((spot.right - spot.left) / (spot.height * 2.5), 1.0, 8.0));
    for (int index = 0; index < count; ++index) {
        const double x = std::lerp(spot.left, spot.right, (index + 0.5) / count);
        for (const double lean : {-half, half}) {
            raster.fill({spot.y - half, x - lean - stroke, x - lean + stroke, ink},
                        {spot.y + half, x + lean - stroke, x + lean + stroke, ink});
        }
    }
}

/// Degrees clockwise from straight up.
double angleOf(Direction direction)
{
    constexpr std::array<double, 10> angles{0, 0, -90, 90, 0, 180, -45, 45, -135, 135};
    return angles.at(static_cast<std::size_t>(direction));
}

void paintArrow(const Raster& raster, const NoteSpot& spot, Direction direction, const Ink& ink)
{
    const double size = spot.height * 0.85;
    const QPointF centre((spot.left + spot.right) / 2, spot.y - spot.height * 1.45);
    const QPolygonF chevron{{0, -0.7}, {1, 0.2}, {1, 0.75}, {0, -0.05}, {-1, 0.75}, {-1, 0.2}};
    const auto draw = [&](double angle, double shift) {
        raster.painter().drawPolygon(QTransform()
                                         .translate(centre.x(), centre.y())
                                         .rotate(angle)
                                         .scale(size, size)
                                         .translate(0, shift)
                                         .map(chevron));
    };
    raster.painter().setRenderHint(QPainter::Antialiasing);
    raster.painter().setPen(Qt::NoPen);
    raster.painter().setBrush(ink.toQColor());
    if (direction == Direction::Any) {
        draw(-90, -0.95);
        draw(90, -0.95);
    } else {
        draw(angleOf(direction), 0);
    }
    raster.painter().setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

void paintNote(const Raster& raster, const NoteKind& kind, const NoteSpot& spot)
{
    const Ink ink{kind.colour, spot.opacity};
    const Ink bright = ink.towards(white, 0.9);
    const QPointF centre((spot.left + spot.right) / 2, spot.y);
    switch (kind.shape) {
    case Shape::Bar:
        paintBody(raster, spot, ink);
        break;
    case Shape::Ornate:
        paintBody(raster, spot, ink);
        paintDiamond(raster, centre, spot.height * 0.95, spot.height * 0.85, ink.towards(shade, 0.35));
        paintDiamond(raster, centre, spot.height * 0.68, spot.height * 0.6, bright);
        break;
    case Shape::Thin:
        raster.fill(rungOf(spot, -0.3, 0.5, ink.towards(white, 0.45)), rungOf(spot, 0.3, 0.5, ink));
        break;
    case Shape::Diamond:
        paintDiamond(raster, centre, spot.height * 0.75, spot.height * 0.9, ink);
        paintDiamond(raster, centre, spot.height * 0.4, spot.height * 0.48, bright);
        break;
    case Shape::Cross:
        paintBody(raster, spot, ink.towards(shade, 0.35));
        paintCrosses(raster, spot, bright);
        break;
    }
    for (int finger = 0; finger < kind.fingers && kind.fingers > 1; ++finger) {
        const double shift = (finger - (kind.fingers - 1) / 2.0) * spot.height;
        paintDiamond(raster, centre + QPointF(shift, 0), spot.height * 0.38, spot.height * 0.42,
                     {shade, spot.opacity});
    }
    if (kind.direction != Direction::None) {
        paintArrow(raster, spot, kind.direction, ink.towards(white, 0.25));
    }
}

void paintBand(const Raster& raster, std::span<const Rung> rungs, Action action, bool lit)
{
    const bool isGuide = action == Action::Guide;
    const auto body = [&](const Rung& rung) {
        return Rung{rung.y, rung.left, rung.right, rung.ink.towards(white, 0.08).faded(lit ? 0.66 : 0.46)};
    };
    const auto rail = [&](const Rung& rung, double across) {
        const double x = std::lerp(rung.left, rung.right, across);
        return Rung{rung.y, x - 0.8, x + 0.8, rung.ink.towards(white, lit ? 0.6 : 0.25).faded(0.9)};
    };
    for (std::size_t index = 1; index < rungs.size(); ++index) {
        const Rung& one = rungs[index - 1];
        const Rung& other = rungs[index];
        raster.fillPiece(body(one), body(other));
        if (!isGuide) {
            raster.fillPiece(rail(one, 0), rail(other, 0));
            raster.fillPiece(rail(one, 1), rail(other, 1));
        }
        if (action == Action::Roll || action == Action::Damage) {
            raster.fillPiece(rail(one, 0.5), rail(other, 0.5));
        }
    }
}

} // namespace holdline
