#include "engine/render/effects.h"

#include <QCoreApplication>

namespace holdline {
namespace {

/// More than this many at once only whiten the picture.
constexpr std::size_t mostEffects = 20;

/// From 0 to 1, evenly spread and always the same for the same number.
double scatter(double seed)
{
    const double wobble = std::sin(seed * 12.9898) * 43758.5453;
    return wobble - std::floor(wobble);
}

void paintBeam(const Raster& raster, const Stage& stage, Edges edges, const Ink& ink, double height)
{
    const double y = stage.yAt(0);
    const double left = stage.xAt(edges.left, 0);
    const double right = stage.xAt(edges.right, 0);
    const Rung foot{y, left, right, ink.towards(0xffffff, 0.55)};
    raster.fillPiece(foot, {y - height, left - stage.leanOf(edges.left) * height * 0.3,
                            right - stage.leanOf(edges.right) * height * 0.3, ink.faded(0)});
    raster.fillPiece(foot, {y + stage.noteHeight(), left, right, ink.faded(0)});
}

/// `age` runs from 0 to 1. Looping sparks each start afresh at their own moment.
void paintSparks(const Raster& raster, const Stage& stage, Edges edges, const Ink& ink, double seed,
                 double age, bool looping)
{
    constexpr int sparks = 9;
    const double unit = stage.noteHeight();
    for (int index = 0; index < sparks; ++index) {
        const double across = scatter(seed + index);
        const double vigour = scatter(seed + index + 0.5);
        const double phase = age + vigour * 7;
        const double life = looping ? phase - std::floor(phase) : age;
        const double flown = 1 - (1 - life) * (1 - life);
        const double x =
            stage.xAt(std::lerp(edges.left, edges.right, across), 0) + (across - 0.5) * unit * 4 * flown;
        const double y = stage.yAt(0) - unit * (1.5 + 6 * vigour) * flown;
        const double size = unit * (0.12 + 0.16 * across) * (1.2 - life);
        const Ink glint = ink.towards(0xffffff, 0.6).faded(1 - life * life);
        raster.fillPiece({y, x - size, x + size, glint}, {y - size * 1.5, x, x, glint});
        raster.fillPiece({y, x - size, x + size, glint}, {y + size * 1.5, x, x, glint});
    }
}

} // namespace

void paintHitEffects(const Raster& raster, const Stage& stage, const Profile& profile, const Frame& frame)
{
    std::size_t held = 0;
    for (const FrameBand& band : frame.bands) {
        const BandStyle& style = profile.styles[band.style];
        if (band.held && (style.action == Action::Catch || style.action == Action::Roll) &&
            held++ < mostEffects) {
            paintBeam(raster, stage, band.from.edges, {style.colour, 0.7}, stage.noteHeight() * 2.6);
            paintSparks(raster, stage, band.from.edges, {style.colour}, band.style, frame.time.value * 2.2,
                        true);
        }
    }
    for (const Hit& hit : std::span(frame.hits).last(std::min(frame.hits.size(), mostEffects))) {
        const NoteKind& kind = profile.kinds[hit.kind];
        if (kind.sound != HitSound::None) {
            const double age = hit.age / hitLifetime;
            paintBeam(raster, stage, hit.edges, {kind.colour, 0.9 * (1 - age) * (1 - age)},
                      stage.noteHeight() * (4 + 7 * age));
            paintSparks(raster, stage, hit.edges, {kind.colour}, hit.edges.left * 3.7 + hit.kind, age, false);
        }
    }
}

void paintCombo(QPainter& painter, const Stage& stage, const Frame& frame)
{
    if (frame.combo < 2) {
        return;
    }
    const QSizeF size = stage.size();
    const double unit = std::min(size.height() * 0.1, size.width() * 0.075);
    const double freshness = frame.hits.empty() ? 0 : std::max(0.0, 1 - frame.hits.back().age.value / 0.12);
    const QRectF box(size.width() * 0.74, size.height() * 0.14 - freshness * unit * 0.08, size.width() * 0.24,
                     unit * 1.3);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(unit)));
    painter.setFont(font);
    painter.setPen(Ink{0xd6e4ff}.towards(0xffffff, freshness).toQColor());
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(frame.combo));
    font.setPixelSize(std::max(8, qRound(unit * 0.27)));
    font.setLetterSpacing(QFont::PercentageSpacing, 135);
    painter.setFont(font);
    painter.setPen(QColor(0x58d6e0));
    painter.drawText(QRectF(box.left(), size.height() * 0.14 + unit * 1.2, box.width(), unit),
                     Qt::AlignHCenter | Qt::TextDontClip, QCoreApplication::translate("Preview", "COMBO"));
}

} // namespace holdline
