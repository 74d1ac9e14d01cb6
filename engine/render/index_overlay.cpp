#include "engine/render/index_overlay.h"

#include <QCoreApplication>
#include <QPainter>

namespace holdline {
namespace {

struct IndexOverlay {
    Q_DECLARE_TR_FUNCTIONS(IndexOverlay)
};

constexpr QRgb bucketColour = 0xf0c24b;
constexpr QRgb windowColour = 0x58d6e0;
constexpr QRgb temporaryColour = 0xff6ad5;

QLineF lineAcross(const Stage& stage, double depth, double overhang)
{
    const double y = stage.yAt(depth);
    return {stage.xAt(0, depth) - overhang, y, stage.xAt(stage.lanes(), depth) + overhang, y};
}

void paintBuckets(QPainter& painter, const Stage& stage, const Projector::Line& line, double bucketSize)
{
    const auto bucketAt = [&](double depth) {
        return (line.position.value + depth / line.depthPerFormal) / bucketSize;
    };
    const auto [first, last] = std::minmax({bucketAt(nearDepth), bucketAt(farDepth)});
    constexpr int mostLines = 64;
    const double step = std::ceil((last - first) / mostLines);
    double labelledY = -HUGE_VAL;
    painter.setPen(QPen(QColor(bucketColour), 1, Qt::DashLine));
    for (int index = 0; index <= mostLines; ++index) {
        const double bucket = std::ceil(first) + index * step;
        if (bucket > last) {
            break;
        }
        const QLineF border =
            lineAcross(stage, (bucket * bucketSize - line.position.value) * line.depthPerFormal, 6);
        painter.drawLine(border);
        if (std::abs(border.y1() - labelledY) > painter.fontMetrics().height()) {
            labelledY = border.y1();
            painter.drawText(border.p2() + QPointF(4, 4), QString::number(bucket + 0.0, 'f', 0));
        }
    }
}

void paintWindow(QPainter& painter, const Stage& stage)
{
    const QLineF near = lineAcross(stage, nearDepth, 3).translated(0, -2);
    const QLineF far = lineAcross(stage, farDepth, 3);
    painter.setPen(QPen(QColor(windowColour), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF{near.p1(), far.p1(), far.p2(), near.p2()});
}

int paintTemporaryNodes(QPainter& painter, const Stage& stage, const Frame& frame)
{
    int count = 0;
    painter.setPen(QPen(QColor(temporaryColour), 2));
    painter.setBrush(Qt::white);
    for (const FrameBand& band : frame.bands) {
        for (const BandEnd& end : {band.from, band.to}) {
            if (end.temporary) {
                ++count;
                const double y = stage.yAt(end.depth);
                const QLineF node(stage.xAt(end.edges.left, end.depth), y,
                                  stage.xAt(end.edges.right, end.depth), y);
                painter.drawLine(node);
                painter.drawEllipse(node.center(), 4, 4);
            }
        }
    }
    return count;
}

} // namespace

void paintIndexOverlay(QPainter& painter, const Stage& stage, const Scene& scene, Seconds time,
                       const View& view, GroupIndex group)
{
    std::size_t read = 0;
    const Frame frame = scene.frameAt(time, view, &read);
    const Projector projector(scene.chart(), time, view.reach);
    const Projector::Line& line = projector.lineOf(group);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBuckets(painter, stage, line, scene.bucketSize().value);
    paintWindow(painter, stage);
    const int temporary = paintTemporaryNodes(painter, stage, frame);

    const auto formalAt = [&](double depth) {
        return QString::number(line.position.value + depth / line.depthPerFormal, 'f', 2);
    };
    const std::array<std::pair<QRgb, QString>, 5> legend{{
        {0xffffff, IndexOverlay::tr("Read %1 of %2 notes").arg(read).arg(scene.chart().notes().size())},
        {0xffffff,
         IndexOverlay::tr("Drawn: %1 notes, %2 bands").arg(frame.notes.size()).arg(frame.bands.size())},
        {temporaryColour, IndexOverlay::tr("Temporary nodes: %1").arg(temporary)},
        {windowColour, IndexOverlay::tr("Window: %1 to %2").arg(formalAt(nearDepth), formalAt(farDepth))},
        {bucketColour, IndexOverlay::tr("Buckets of %1").arg(scene.bucketSize().value)},
    }};
    QPointF pen(8, 6);
    for (const auto& [colour, text] : legend) {
        const QRectF row(pen, painter.fontMetrics().size(0, text));
        painter.fillRect(row.adjusted(-3, 0, 3, 0), QColor(8, 9, 22, 190));
        painter.setPen(QColor(colour));
        painter.drawText(row, Qt::TextDontClip, text);
        pen = row.bottomLeft();
    }
    painter.restore();
}

} // namespace holdline
