#include "editor/document/song_audio.h"
#include "editor/files/song_files.h"
#include "editor/preview/preview_widget.h"
#include "engine/audio/encoder.h"
#include "engine/demo/demo_song.h"
#include "engine/files/file_io.h"
#include "engine/formats/song_file.h"
#include "tests/support/test_registry.h"
#include "tests/window_support/timeline_driver.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>

using namespace holdline;
using namespace holdline::test;

/// The main job, from audio file to saved chart, and the ways in which it could lose work.
class FirstSongTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void answerNext(QMessageBox::StandardButton button)
    {
        onNextDialog(this, [button](QDialog& dialog) {
            QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
        });
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("tune.wav"),
                  encodeAudio({44100, std::vector<float>(44100 * 2 * 6, 0.1F)}, AudioEncoding::Wav));
    }

    void fromNewSongToReopening()
    {
        TimelineDriver editor;
        onNextDialog(this, [&](QDialog& files) {
            files.findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath("tune.wav"));
            QTest::keyClick(files.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
            onNextDialog(this, [&](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QDoubleSpinBox*>("bpm"), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.findChild<QDoubleSpinBox*>("bpm"), "240\r");
            });
        });
        editor.press("Ctrl+N");
        QTRY_COMPARE(editor.workspace().audio().duration().value, 6.0);
        QCOMPARE(editor.document().song().info.title, "tune");

        editor.click(editor.at(0, 2));
        editor.click(editor.at(0.5, 14));
        editor.press("3");
        editor.click(editor.at(1, 2));
        editor.click(editor.at(3, 12), Qt::ShiftModifier);
        editor.click(editor.at(4, 6));
        editor.press("Ctrl+Z");
        editor.press("Esc");
        QCOMPARE(editor.notes(), "tap 0 0+4, tap 0.5 12+4, orange-head 1 0+4, <orange-tail 3 10+4");
        QVERIFY(!bandShape(editor.chart(), *editor.chart().notes().last()).isStraight());

        editor.press("Space");
        QTRY_COMPARE(editor.find<PreviewWidget>()->shot().frame.combo, 4);
        editor.press("Space");
        QVERIFY(!editor.workspace().playhead().isPlaying());

        QVERIFY(editor.window().isWindowModified());
        chooseFileNext(this, m_folder.filePath("first"));
        editor.press("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(readFile(m_folder.filePath("first.holdline")).contains("\"tune.wav\""));
        const Song saved = editor.document().song();

        editor.trigger("file.demo");
        QVERIFY(editor.chart().notes().size() > 100);
        chooseFileNext(this, m_folder.filePath("first.holdline"));
        editor.press("Ctrl+O");
        QVERIFY(editor.document().song() == saved);
        QTRY_COMPARE(editor.workspace().audio().duration().value, 6.0);

        editor.trigger("file.demo");
        editor.find<QMenu>("recentFiles")->actions().first()->trigger();
        QVERIFY(editor.document().song() == saved);
    }

    void unsavedWorkIsAskedAbout()
    {
        TimelineDriver editor;
        editor.click(editor.at(1, 2));
        answerNext(QMessageBox::Cancel);
        editor.trigger("file.demo");
        answerNext(QMessageBox::Cancel);
        editor.press("Ctrl+Q");
        QVERIFY(editor.window().isVisible());
        QCOMPARE(editor.notes(), "tap 1 0+4");
        answerNext(QMessageBox::Discard);
        editor.press("Ctrl+Q");
        QVERIFY(!editor.window().isVisible());
    }

    void badFileIsNamedAndTheSongStays()
    {
        TimelineDriver editor(demoSong());
        writeFile(m_folder.filePath("bad.txt"),
                  "#OFFSET=0;\n#BPM [0]=120;\n#BPMS[0]=0;\n<0><1><soon><0><4><1><0>\n");
        chooseFileNext(this, m_folder.filePath("bad.txt"));
        editor.press("Ctrl+O");
        QTRY_VERIFY(editor.find<QMessageBox>());
        QVERIFY2(editor.find<QMessageBox>()->text().contains("bad.txt:4: "),
                 qPrintable(editor.find<QMessageBox>()->text()));
        QVERIFY(editor.document().song() == demoSong());
    }

    void droppedChartWithMissingAudioOpensAndAsksForIt()
    {
        Song song = demoSong();
        song.info.audio = m_folder.filePath("gone.ogg").toStdString();
        saveSong(song, m_folder.filePath("silent.holdline"));

        TimelineDriver editor;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(m_folder.filePath("silent.holdline"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_VERIFY(editor.workspace().notices().textOf("audio").contains("gone.ogg"));
        QVERIFY(editor.chart() == song.charts[0]);

        chooseFileNext(this, m_folder.filePath("tune.wav"));
        QTest::mouseClick(editor.find<QWidget>("audio")->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(editor.workspace().audio().duration().value, 6.0);
        QVERIFY(editor.workspace().notices().textOf("audio").isEmpty() && editor.document().isModified());
    }
};

HOLDLINE_TEST(FirstSongTest)
#include "first_song_test.moc"
