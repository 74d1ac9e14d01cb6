#include "editor/movement/preset_box.h"
#include "engine/files/file_io.h"
#include "engine/movement/table_text.h"
#include "tests/editor/movement/panel_driver.h"
#include "tests/support/test_registry.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace holdline;

class MovementPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MovementPanel> m_panel;

    test::PanelDriver open(int tab)
    {
        m_panel.reset();
        m_panel = std::make_unique<MovementPanel>();
        m_panel->resize(360, 620);
        m_panel->show();
        const test::PanelDriver driver{*m_panel};
        driver.openTab(tab);
        return driver;
    }

    void clickMenuItem(const QString& buttonName, const QString& text)
    {
        QMenu* menu = m_panel->findChild<QPushButton*>(buttonName)->menu();
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(text)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        QFAIL(qPrintable(text));
    }

private slots:
    void cleanup()
    {
        m_panel.reset();
        QSettings().clear();
    }

    void hoveringACellLightsItsDirection()
    {
        const test::PanelDriver ui = open(0);
        QCOMPARE(m_panel->width(), 360);
        test::moveMouse(ui.plot(), ui.pixel({13, 15}));
        QVERIFY2(ui.note("readout").contains("(13, 15): direction 8"), qPrintable(ui.note("readout")));
        QVERIFY(ui.note("readout").contains("True angle 49.09°, error -4.09°"));
        const auto isLit = [&](int x, int y) { return ui.plot()->litCells().at((y + 16) * 32 + x + 16); };
        QVERIFY(isLit(15, 15) && isLit(1, 1) && !isLit(12, 15));

        ui.choose("rounding", "Nearest");
        test::moveMouse(ui.plot(), ui.pixel({13, 15}));
        QVERIFY(ui.note("readout").contains("direction 9"));
        ui.choose("coloring", "Error");
        QCOMPARE(ui.plot()->figure().map->scale.to, 2.8125);
        ui.type("tableSize", "128");
        QVERIFY(ui.note("bytes").contains("16384 bytes, 200% of 8 KB ✗") &&
                ui.note("bytes").contains("2145 bytes"));
    }

    void numbersAppearOnceTheyFit()
    {
        const test::PanelDriver ui = open(0);
        const QPoint at = ui.pixel({5, 5});
        QVERIFY(!ui.plot()->showsCellText());
        QWheelEvent wheel(at, at, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(ui.plot(), &wheel);
        QVERIFY((ui.pixel({5, 5}) - at).manhattanLength() <= 4 && ui.plot()->showsCellText());
        test::drag(ui.plot(), at, at - QPoint(30, 0));
        QVERIFY((ui.pixel({5, 5}) - at + QPoint(30, 0)).manhattanLength() <= 6);
        QTest::mouseDClick(ui.plot(), Qt::LeftButton, {}, at);
        QVERIFY(!ui.plot()->showsCellText());
    }

    void draggingTheTargetMissesAndHits()
    {
        const test::PanelDriver ui = open(1);
        QVERIFY(ui.view().sentence().contains("direction 8 and misses, 1.41"));
        test::drag(ui.plot(), ui.pixel({13, 15}), ui.pixel({-20, 0}));
        QVERIFY2(ui.view().sentence().contains("(-20, 0) flies in direction 32 and hits"),
                 qPrintable(ui.view().sentence()));
        QVERIFY(ui.note("advice").contains("are 256 (worst miss 0.785"));
        const auto shaded = [&] { return std::ranges::count(ui.plot()->figure().map->values, 1.0); };
        QVERIFY(shaded() > 0 && ui.note("advice").startsWith(QString::number(shaded())));
        ui.choose("directions", "256");
        ui.type("tableSize", "66");
        QCOMPARE(shaded(), 0);
    }

    void routeTakesWaypointsByHandAndBySearch()
    {
        const test::PanelDriver ui = open(2);
        const MovementSettings& settings = m_panel->settings();
        test::drag(ui.plot(), ui.pixel({940, 780}), ui.pixel({900, 500}));
        QVERIFY(movement::length(settings.route().end - movement::Offset{900, 500}) < 10);
        const double bent = movement::walk(settings.mover(), settings.route()).worstDeviation;

        test::drag(ui.plot(), ui.pixel({300, 800}), ui.pixel({480, 350}));
        QCOMPARE(settings.route().waypoints.size(), 1U);
        QVERIFY(movement::walk(settings.mover(), settings.route()).worstDeviation < bent);
        QTest::mouseClick(ui.plot(), Qt::RightButton, {}, ui.pixel({480, 350}));
        QVERIFY(settings.route().waypoints.empty());

        ui.click("findWaypoints");
        QVERIFY(bent > 5 && movement::walk(settings.mover(), settings.route()).worstDeviation <= 5);
        ui.click("clearWaypoints");
        ui.type("walkSpeed", "1");
        QVERIFY(ui.view().sentence().contains("never arrives"));
    }

    void speedLossFollowsThePointer()
    {
        const test::PanelDriver ui = open(3);
        ui.choose("directions", "16");
        test::moveMouse(ui.plot(), ui.pixel({3, 1}));
        QCOMPARE(ui.note("readout"), "Speed 3, direction 1: covers 2.24, loses 25.5%");
        QTest::mouseClick(ui.plot(), Qt::LeftButton, {}, ui.pixel({12, 8}));
        QCOMPARE(ui.plot(2)->figure().series.at(1).name, "Intended: 12");
        ui.choose("stepping", "Carry");
        QCOMPARE(ui.plot(1)->figure().labels.at(0).text, "Within 10% from 1");
    }

    void theRecommendationMeetsEveryRule()
    {
        const test::PanelDriver ui = open(4);
        const auto unmet = [&] {
            return ui.view().findChild<QTreeWidget*>()->findItems("✗", Qt::MatchStartsWith);
        };
        QCOMPARE(unmet().size(), 3);
        QCOMPARE(unmet().first()->text(1) + "; " + unmet().first()->text(2), "not met, 900 short; 1000 PPM");
        QTest::mouseClick(ui.plot(), Qt::LeftButton, {}, ui.pixel({30, 300}));
        QCOMPARE(m_panel->settings().whole(Setting::Fps), 30);
        ui.type("attackStep", "1");
        QVERIFY(ui.view().sentence().contains("101 FPS, 10201 PPM and 256 directions"));
        QVERIFY(ui.view().sentence().contains("“Gravity step” binds PPM"));
        ui.click("applyRecommendation");
        QVERIFY(unmet().isEmpty());
        QVERIFY(ui.note("costs").contains("needs 24 bits"));
    }

    void aValueOutOfRangeIsRefusedByName()
    {
        const test::PanelDriver ui = open(0);
        auto* refusal = ui.view().findChild<QLabel*>("refusal");
        for (const char* typed : {"2000", "7", "-40", "12.5", "wide"}) {
            ui.type("tableSize", typed);
            QVERIFY2(refusal->isVisible() && refusal->text().contains("from 8 to 256"), typed);
            QCOMPARE(m_panel->settings().whole(Setting::TableSize), 32);
            ui.type("tableSize", "200");
            QVERIFY(!refusal->isVisible());
            ui.type("tableSize", "32");
        }
    }

    void presetsAreKeptBetweenRuns()
    {
        const auto box = [&] { return m_panel->findChild<PresetBox*>(); };
        open(1).type("bulletRadius", "2.5");
        QCOMPARE(box()->currentIndex(), -1);
        test::onNextDialog(this, [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "a/b <i>");
            dialog.accept();
        });
        clickMenuItem("presets", "Save");
        test::PanelDriver::chooseIn(box(), "Article: 16 directions");

        const test::PanelDriver ui = open(0);
        QCOMPARE(box()->currentText(), "Article: 16 directions");
        test::PanelDriver::chooseIn(box(), "a/b <i>");
        QCOMPARE(ui.view().title(), "Bullet");
        QCOMPARE(m_panel->settings().value(Setting::BulletRadius), 2.5);
        clickMenuItem("presets", "Delete");
        open(0);
        QCOMPARE(box()->findText("a/b <i>"), -1);
    }

    void everyViewExports()
    {
        const QTemporaryDir folder;
        const auto exported = [&](const QString& item, const QString& suffix) {
            QFile::remove(folder.filePath("out." + suffix));
            test::chooseFileNext(this, folder.filePath("out"));
            clickMenuItem("export", item);
            return readFile(folder.filePath("out." + suffix));
        };
        const test::PanelDriver ui = open(0);
        const movement::DirectionTable table(64, 32, movement::Rounding::Floor);
        QCOMPARE(exported("Directions", "csv").toStdString(), movement::directionsCsv(table));
        QCOMPARE(exported("Tables as C", "h").toStdString(), movement::cHeader(table));
        for (int tab = 0; tab < 5; ++tab) {
            ui.openTab(tab);
            const QImage image = QImage::fromData(exported("View as PNG", "png"));
            QCOMPARE(image.width(), 2 * ui.view().results()->width());
            int colored = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); x += 4) {
                    colored += image.pixelColor(x, y).hsvSaturation() > 120;
                }
            }
            QVERIFY2(colored > 200, "The plots are missing.");
            QVERIFY(exported("View as PDF", "pdf").startsWith("%PDF"));
            QVERIFY(exported(ui.view().tables().front().name, "csv").count('\n') > 8);
        }
    }
};

HOLDLINE_TEST(MovementPanelTest)
#include "movement_panel_test.moc"
