#include "engine/render/frame_painter.h"
#include "engine/render/raster.h"
#include "engine/scene/scene.h"
#include "tests/support/test_registry.h"
#include "tests/support/wild_chart.h"

using namespace holdline;
using test::WildCharts;

class PaintingTest : public QObject {
    Q_OBJECT

    static QImage painted(double ratio, const std::function<void(QPainter&)>& paint)
    {
        QImage image(QSize(64, 64) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::black);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image;
    }

private slots:
    void edgesAreAsSmoothAsQPainters()
    {
        WildCharts wild(1);
        for (int round = 0; round < 200; ++round) {
            const auto rung = [&](double y) {
                return Rung{y, wild.real(-10, 25), wild.real(35, 75), {0xffffff}};
            };
            const Rung top = rung(wild.real(-10, 20));
            const Rung bottom = rung(wild.real(40, 75));
            const double ratio = 1 + round % 2;
            const QImage ours = painted(ratio, [&](QPainter& painter) { Raster(painter).fill(top, bottom); });
            const QImage theirs = painted(ratio, [&](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(Qt::NoPen);
                painter.setBrush(Qt::white);
                painter.drawPolygon(QPolygonF{{top.left, top.y},
                                              {top.right, top.y},
                                              {bottom.right, bottom.y},
                                              {bottom.left, bottom.y}});
            });
            int worst = 0;
            for (int index = 0; index < ours.width() * ours.height(); ++index) {
                const QPoint point(index % ours.width(), index / ours.width());
                worst = std::max(worst, std::abs(qRed(ours.pixel(point)) - qRed(theirs.pixel(point))));
            }
            // An aliased edge is up to 128 off.
            QVERIFY2(worst <= 48, qPrintable(QString("round %1: %2").arg(round).arg(worst)));
        }
    }

    void piecesMeetWithoutASeam()
    {
        const auto rung = [](double y) { return Rung{y, 8, 40, {0xff8040, 0.4}}; };
        const QImage inTwo = painted(1, [&](QPainter& painter) {
            Raster(painter).fillPiece(rung(3), rung(20.4));
            Raster(painter).fillPiece(rung(20.4), rung(50));
        });
        QCOMPARE(inTwo, painted(1, [&](QPainter& painter) { Raster(painter).fillPiece(rung(3), rung(50)); }));
    }

    void clipIsKeptTo()
    {
        const QImage image = painted(2, [](QPainter& painter) {
            painter.setClipRect(10, 10, 20, 20);
            Raster(painter).fill({-1e12, -1e12, 1e12, {0xffffff}}, {1e12, -1e12, 1e12, {0xffffff}});
        });
        QCOMPARE(image, painted(2, [](QPainter& painter) { painter.fillRect(10, 10, 20, 20, Qt::white); }));
    }

    void everyPixelOfAWildFrameIsPainted()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            WildCharts wild(seed);
            const Scene scene(wild.chart(80));
            const Frame frame = scene.frameAt(scene.chart().timeAt(wild.tick()), {.movingCamera = true});
            std::array<QImage, 2> images;
            for (std::size_t index = 0; index < images.size(); ++index) {
                images[index] = QImage(161, 93, QImage::Format_RGB32);
                images[index].fill(index == 0 ? Qt::red : Qt::green);
                paintFrame(images[index], scene.chart(), frame, {.flat = seed % 2 == 0});
            }
            QCOMPARE(images[0], images[1]);
        }
    }
};

HOLDLINE_TEST(PaintingTest)
#include "painting_test.moc"
