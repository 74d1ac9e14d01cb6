#include "editor/exporting/export_dialog.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "engine/files/file_io.h"
#include "engine/game/field_rules.h"
#include "engine/game/profiles.h"
#include "engine/packages/open_song.h"
#include "tests/support/test_registry.h"
#include "tests/window_support/editor_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace holdline;

class ExportingTest : public QObject {
    Q_OBJECT

    /// One curved hold from beat 4 to beat 6.
    static Song curvedSong()
    {
        Chart chart = newChart(findProfile("dancerail3"));
        const Easing easing = Easing::quadratic(Easing::Mode::In);
        chart.put({.parent = chart.put({.tick = oneBeat * 4, .width = 4}),
                   .tick = oneBeat * 6,
                   .x = 8,
                   .width = 4,
                   .kind = *chart.profile().findKind("blue-tail"),
                   .leftEasing = easing,
                   .rightEasing = easing});
        return {{}, {chart}};
    }

    static void clickWhenReady(QWidget& dialog, const QString& name)
    {
        auto* button = dialog.findChild<QPushButton*>(name);
        QTRY_VERIFY(button->isEnabled());
        QTest::mouseClick(button, Qt::LeftButton);
    }

    static void choose(QWidget& dialog, const QString& name, const QString& text)
    {
        auto* box = dialog.findChild<QComboBox*>(name);
        box->setFocus();
        QTRY_VERIFY(box->hasFocus());
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < box->count() && !box->currentText().contains(text); ++step) {
            QTest::keyClick(box, Qt::Key_Down);
        }
        QVERIFY(box->currentText().contains(text));
    }

    static void pressInWindow(test::EditorWindow& editor, const QString& keys)
    {
        editor.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
        editor.press(keys);
    }

private slots:
    void listsLossesExportsAndRepeats()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("chart.txt");
        test::EditorWindow editor(curvedSong());
        editor.press("Ctrl+E");
        auto& dialog = *editor.find<ExportDialog>();
        const auto* summary = dialog.findChild<QLabel*>("summary");
        QTRY_VERIFY(summary->text().startsWith("Combo: 2 before, 5 after."));
        const QTreeWidgetItem* row = dialog.findChild<QTreeWidget*>("losses")->topLevelItem(0);
        QVERIFY(row->text(0).startsWith("Curves baked") && row->text(1) == "1");
        clickWhenReady(dialog, "jump");
        QCOMPARE(editor.workspace().playhead().position().value, 2.0);
        choose(dialog, "division", "1/16");
        QTRY_VERIFY(summary->text().contains("9 after"));

        test::chooseFileNext(this, folder.filePath("chart"));
        clickWhenReady(dialog, "export");
        QCOMPARE(openSong(path).song.charts[0].notes().size(), 9U);
        QVERIFY(!dialog.isVisible() && editor.chart() == curvedSong().charts[0]);

        editor.document().edit("Add", [](Draft& draft) { draft.add(Note()); });
        pressInWindow(editor, "Ctrl+Shift+E");
        QCOMPARE(openSong(path).song.charts[0].notes().size(), 10U);

        const QByteArray written = readFile(path);
        editor.document().edit("Zoom", [](Draft& draft) {
            draft.add(Note());
            draft.add(Event{.value = Zoom{0, 2}});
        });
        pressInWindow(editor, "Ctrl+Shift+E");
        QTRY_VERIFY(dialog.isVisible());
        QCOMPARE(readFile(path), written);
    }

    void asksBeforeReplacingTheImportedFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("chart.txt");
        writeFile(path, "the original");
        test::EditorWindow editor;
        editor.document().open(curvedSong(), {path, "dancerail3"});
        editor.press("Ctrl+Shift+E");
        QString question;
        test::onNextDialog(this, [&](QDialog& files) {
            test::onNextDialog(this, [&](QDialog& box) {
                question = qobject_cast<QMessageBox*>(&box)->text();
                QTest::keyClick(&box, Qt::Key_Return);
            });
            QTest::keyClick(files.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
        });
        clickWhenReady(*editor.find<ExportDialog>(), "export");
        QVERIFY2(question.contains("will be gone"), qPrintable(question));
        QCOMPARE(readFile(path), "the original");
    }

    void takesTheGridOnTrialUnlessToldNotTo()
    {
        const QTemporaryDir folder;
        test::EditorWindow editor(curvedSong());
        editor.workspace().findChild<TempoWorkbench*>()->setTrial(
            TrialGrid{BeatMap::steady(150, Seconds(0))});
        const auto exportedBpm = [&](const QString& name) {
            test::chooseFileNext(this, folder.filePath(name));
            clickWhenReady(*editor.find<ExportDialog>(), "export");
            return openSong(folder.filePath(name)).song.charts[0].timing().tempo().bpmAt(Tick(0));
        };
        editor.press("Ctrl+E");
        QTest::mouseClick(editor.find<QCheckBox>("withTrial"), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(exportedBpm("without.txt"), 120);
        pressInWindow(editor, "Ctrl+Shift+E");
        QVERIFY(editor.find<QCheckBox>("withTrial")->isVisible());
        QCOMPARE(exportedBpm("with.txt"), 150);
        QCOMPARE(editor.chart().timing().tempo().bpmAt(Tick(0)), 150);
    }

    void aNameWithAnotherFormatsSuffixChoosesThatFormat()
    {
        const QTemporaryDir folder;
        test::EditorWindow editor(curvedSong());
        editor.press("Ctrl+E");
        auto& dialog = *editor.find<ExportDialog>();
        test::chooseFileNext(this, folder.filePath("typed.SSC"));
        clickWhenReady(dialog, "export");
        QVERIFY(QDir(folder.path()).isEmpty());
        test::onNextDialog(this, [](QDialog& files) {
            QTest::keyClick(files.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
        });
        clickWhenReady(dialog, "export");
        QVERIFY(readFile(folder.filePath("typed.SSC")).contains("#NOTEDATA"));
    }

    void exportsASongFolder()
    {
        const QTemporaryDir folder;
        test::EditorWindow editor({{.title = "My song"}, curvedSong().charts});
        editor.press("Ctrl+E");
        auto& dialog = *editor.find<ExportDialog>();
        choose(dialog, "target", "fan player");
        test::chooseFileNext(this, folder.path());
        QTRY_VERIFY(dialog.findChild<QPushButton*>("export")->isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(QDir(folder.filePath("my_song")).entryList(QDir::Files), QStringList({"0.txt", "info.txt"}));

        test::chooseFileNext(this, folder.filePath("my_song"));
        QVERIFY(editor.trigger("file.openFolder"));
        QCOMPARE(editor.document().song().info.title, "My song");
        QCOMPARE(editor.chart().notes().size(), 5U);
    }

    void convertsAsOneEdit()
    {
        test::EditorWindow editor(curvedSong());
        test::onNextDialog(this, [](QDialog& dialog) {
            choose(dialog, "profile", "osu!mania");
            QTest::keyClick(dialog.findChild<QSpinBox*>("lanes"), Qt::Key_Up);
            clickWhenReady(dialog, "convert");
        });
        QVERIFY(editor.trigger("charts.convert"));
        QVERIFY(fieldOf(editor.chart()).hasKeys() && editor.chart().info().lanes == 5);
        pressInWindow(editor, "Ctrl+Z");
        QVERIFY(editor.chart() == curvedSong().charts[0]);
    }

    void showsTheDialectAndOverridesIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("chart.sus");
        writeFile(path, "#REQUEST \"ticks_per_beat 480\"\n#00002: 4\n#BPM01: 120\n#00008: 01\n#00114: 13\n");
        const Loaded loaded = openSong(path);
        test::EditorWindow editor;
        editor.document().open(loaded.song, {path, loaded.format->name, loaded.dialect});
        QVERIFY(editor.statusMessage().contains("Sekai"));
        QCOMPARE(editor.chart().info().lanes, 12);
        QVERIFY(editor.trigger("file.otherDialect"));
        QTRY_COMPARE(editor.chart().info().lanes, 16);
        QVERIFY(editor.statusMessage().contains("Ched"));
    }
};

HOLDLINE_TEST(ExportingTest)
#include "exporting_test.moc"
