#include "engine/render/frame_painter.h"

#include "engine/render/effects.h"
#include "engine/render/note_art.h"

#include <numeric>

namespace holdline {
namespace {

constexpr Colour accent = 0x58d6e0;

/// Things fade in over the last of the distance, instead of popping up.
double haze(double depth)
{
    return std::clamp((farDepth - depth) / 0.18, 0.0, 1.0);
}

Rung rungAt(const Stage& stage, double depth, Edges edges, const Ink& ink)
{
    return {stage.yAt(depth), stage.xAt(edges.left, depth), stage.xAt(edges.right, depth), ink};
}

void paintBackdrop(const Raster& raster, const Stage& stage)
{
    const QSizeF size = stage.size();
    const auto across = [&](double level, Colour colour) {
        return Rung{size.height() * level, -1, size.width() + 1, {colour}};
    };
    raster.fillPiece(across(0, 0x080916), across(0.55, 0x141533));
    raster.fillPiece(across(0.55, 0x141533), across(0.85, 0x262253));
    raster.fillPiece(across(0.85, 0x262253), across(1, 0x121228));
}

void paintField(const Raster& raster, const Stage& stage, const Frame& frame)
{
    const Edges field{0, static_cast<double>(stage.lanes())};
    raster.fillPiece(rungAt(stage, farDepth, field, {0x080916}), rungAt(stage, nearDepth, field, {0x0c0f1d}));

    const auto rail = [&](double lane, double halfWidth, const Ink& ink) {
        const auto end = [&](double depth, double strength) {
            const double x = stage.xAt(lane, depth);
            const double half = std::max(0.5, halfWidth * stage.scaleAt(depth));
            return Rung{stage.yAt(depth), x - half, x + half, ink.faded(strength)};
        };
        raster.fillPiece(end(farDepth, 0.05), end(nearDepth, 1));
    };
    const int step = stage.lanes() > 10 && stage.lanes() % 2 == 0 ? 2 : 1;
    for (int lane = step; lane < stage.lanes(); lane += step) {
        rail(lane, 0.5, {0xaab4ff, 0.17});
    }
    for (const double side : {field.left, field.right}) {
        rail(side, stage.noteHeight() * 0.5, {accent, 0.1});
        rail(side, stage.noteHeight() * 0.1, {accent, 0.95});
    }
    const auto level = [&](double depth, double from, double to, const Ink& fromInk, const Ink& toInk) {
        const Rung rung = rungAt(stage, depth, field, {});
        const auto moved = [&](double down, const Ink& ink) {
            return Rung{rung.y + down, rung.left + stage.leanOf(field.left) * down,
                        rung.right + stage.leanOf(field.right) * down, ink};
        };
        raster.fill(moved(from, fromInk), moved(to, toInk));
    };
    for (const double depth : frame.barLines) {
        const Ink ink{0xaab4ff, 0.3 * haze(depth)};
        level(depth, -0.5, 0.5, ink, ink);
    }
    const double unit = stage.noteHeight();
    level(0, -unit * 2.5, 0, {accent, 0}, {accent, 0.25});
    level(0, 0, unit * 1.2, {accent, 0.25}, {accent, 0});
    level(0, -unit * 0.08, unit * 0.08, {0xf2feff}, {0xf2feff});
}

std::vector<Rung> rungsOf(const Stage& stage, const FrameBand& band, const Ink& ink)
{
    const BandEnd& from = band.from;
    const BandEnd& to = band.to;
    const double halfPixel = 0.5 / stage.laneWidthAt(std::min(from.depth, to.depth));
    const std::vector<double> fractions = band.shape.flatten(from.fraction, to.fraction, halfPixel);

    // As parts of the way from one end to the other, with breaks where perspective and haze change their
    // rule.
    std::vector<double> parts{0, 1};
    for (std::size_t index = 1; index + 1 < fractions.size(); ++index) {
        parts.push_back((fractions[index] - from.fraction) / (to.fraction - from.fraction));
    }
    for (const double depth : {0.0, 0.82}) {
        if ((from.depth < depth) != (to.depth < depth)) {
            parts.push_back((depth - from.depth) / (to.depth - from.depth));
        }
    }
    std::ranges::sort(parts);
    std::vector<Rung> rungs(parts.size());
    std::ranges::transform(parts, rungs.begin(), [&](double part) {
        const double depth = std::lerp(from.depth, to.depth, part);
        const double fraction = std::lerp(from.fraction, to.fraction, part);
        return rungAt(stage, depth, band.shape.at(fraction),
                      ink.faded(haze(depth) * std::lerp(band.opacity[0], band.opacity[1], fraction)));
    });
    return rungs;
}

NoteSpot spotOf(const Stage& stage, const FrameNote& note, double opacity)
{
    // In lanes at the far edge.
    constexpr double sideways = 30;
    constexpr double upwards = 7;
    const double shift = sideways * note.depth *
                         ((note.arrival == Arrival::Right ? 1 : 0) - (note.arrival == Arrival::Left ? 1 : 0));
    const double lift =
        note.arrival == Arrival::Above ? upwards * note.depth * stage.laneWidthAt(note.depth) : 0;
    const Edges edges{note.edges.left + shift, note.edges.right + shift};
    const Rung rung = rungAt(stage, note.depth, edges, {});
    const auto lean = [&](double lane) { return std::clamp(stage.leanOf(lane), -1.5, 1.5); };
    return {rung.y - lift,
            rung.left,
            rung.right,
            std::max(2.5, stage.noteHeight() * stage.scaleAt(note.depth)),
            lean(edges.left),
            lean(edges.right),
            opacity * haze(note.depth)};
}

void paintContents(const Raster& raster, const Stage& stage, const Profile& profile, const Frame& frame,
                   double opacity)
{
    for (const FrameBand& band : frame.bands) {
        const BandStyle& style = profile.styles[band.style];
        paintBand(raster, rungsOf(stage, band, {style.colour, opacity}), style.action,
                  band.held && style.action != Action::Guide);
    }
    std::vector<std::size_t> farFirst(frame.notes.size());
    std::iota(farFirst.begin(), farFirst.end(), 0);
    std::ranges::stable_sort(farFirst, std::greater(),
                             [&](std::size_t index) { return frame.notes[index].depth; });
    for (const std::size_t index : farFirst) {
        if (const NoteKind& kind = profile.kinds[frame.notes[index].kind]; kind.visible) {
            paintNote(raster, kind, spotOf(stage, frame.notes[index], opacity));
        }
    }
}

/// Turns the finished picture, enlarged just enough to keep its corners covered.
void tilt(QImage& image, double degrees)
{
    const QImage level = image.copy();
    const QRectF whole({}, image.deviceIndependentSize());
    const double aspect = std::max(whole.width() / whole.height(), whole.height() / whole.width());
    const double growth = 1 + aspect * std::abs(std::sin(qDegreesToRadians(degrees)));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(whole.center());
    painter.rotate(degrees);
    painter.scale(growth, growth);
    painter.drawImage(-whole.center(), level);
}

} // namespace

void paintFrame(QImage& image, const Chart& chart, const Frame& frame, const PreviewStyle& style,
                const Frame* ghost)
{
    const Stage stage(image.deviceIndependentSize(), chart, style.flat, frame.camera);
    {
        QPainter painter(&image);
        const Raster raster(painter);
        paintBackdrop(raster, stage);
        paintField(raster, stage, frame);
        if (ghost) {
            paintContents(raster, stage, chart.profile(), *ghost, 0.35);
        }
        paintContents(raster, stage, chart.profile(), frame, 1);
        if (style.autoplay) {
            paintHitEffects(raster, stage, chart.profile(), frame);
        }
    }
    if (std::abs(frame.camera.tilt) > 0.01) {
        tilt(image, std::clamp(frame.camera.tilt, -15.0, 15.0));
    }
    if (style.autoplay) {
        QPainter painter(&image);
        paintCombo(painter, stage, frame);
    }
}

QImage renderFrame(QSize size, const Chart& chart, const Frame& frame, const PreviewStyle& style)
{
    QImage image(size, QImage::Format_RGB32);
    paintFrame(image, chart, frame, style);
    return image;
}

} // namespace holdline
