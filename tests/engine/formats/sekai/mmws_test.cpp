#include "engine/files/file_io.h"
#include "engine/formats/song_file.h"
#include "tests/engine/formats/sekai/mmws_project.h"
#include "tests/engine/formats/sekai/sekai_support.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <climits>

using namespace holdline;
using namespace holdline::test;

class MmwsTest : public QObject {
    Q_OBJECT

private slots:
    void corpusMatchesAlsoThroughUsc_data() { addCorpusRows("mmws"); }
    void corpusMatchesAlsoThroughUsc()
    {
        QFETCH(const QString, path);
        const Song song = loadSong(path).song;
        QCOMPARE(differenceFromExpected(song, path), "");
        const Song again = throughFile(convertedTo("usc", throughNative(song)));
        QCOMPARE(differenceFromExpected(again, path), "");
        QCOMPARE(outlineOf(again.charts[0]), outlineOf(song.charts[0]));
    }

    void everyVersionIsRead()
    {
        for (const Project& project : std::vector<Project>{{1},
                                                           {2},
                                                           {3},
                                                           {4},
                                                           {4, 1},
                                                           {4, 2},
                                                           {4, 3},
                                                           {4, 4},
                                                           {4, 5},
                                                           {4, 6},
                                                           {4, 6, 0, true},
                                                           {4, 6, 1},
                                                           {4, 6, 2},
                                                           {4, 6, 3},
                                                           {4, 6, 4}}) {
            const Loaded loaded = loadBytes("misnamed.sus", project.bytes());
            QCOMPARE(loaded.warnings, QStringList());
            const Chart& chart = loaded.song.charts[0];
            const QString layer = project.c >= 4 ? " g1" : "";
            QCOMPARE(
                outlineOf(chart).join('|'),
                QString("critical-slide-start 0 0+2%1 > critical-slide-tick 1 1+2 critical-slide rides%1 > "
                        "critical-flick-up-end 2 4+2 in%1|" +
                        onlyIf(project.c >= 1, "damage 0.5 3+2%1|") +
                        "tap 3 5+2%1|trace-flick-right 2 -1+2%1")
                    .arg(layer));
            QCOMPARE(eventsOf(chart).join('|'),
                     QString("0: bpm 170|0: 3/4|" +
                             onlyIf(project.v >= 3, QByteArray(project.c >= 4 ? "1: g1" : "1: g0") +
                                                        (project.u >= 2 ? " ramp 0.1|" : " speed 0.1|")) +
                             onlyIf(project.v >= 2, "2: #skill|3: #feverStart|") +
                             onlyIf(project.c >= 5, "4: Chorus|") + "6: 6/8"));
            QVERIFY(std::abs(chart.timeAt(oneBeat * 2).value - 2.2039) < 0.0001);
            QCOMPARE(chart.info().groups.back().name, project.c >= 4 ? "slow" : "");
            QCOMPARE(chart.info().charter + loaded.song.info.artist, "CharterArtist");
            QCOMPARE(loaded.song.info.cover.ends_with("jacket.png"), project.v >= 2);
        }
    }

    void audioIsFoundBesideTheProject()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("song.wav"), "");
        const Song song = loadBytes(folder.filePath("a.mmws"), Project().bytes()).song;
        QCOMPARE(song.info.audio, folder.filePath("song.wav").toStdString());
    }

    void restyledHoldsAreSplitForUsc()
    {
        const Project project{4, 6, 4};
        const QByteArray hold = integers({1, 0}) + project.note(0, 0, 16, 0) + integers({2, 0, 0, 1}) +
                                project.note(480, 1, 0, 0, 1) + project.note(960, 2, 16, 0) +
                                integers({1, 1, 4, 3, 0});
        const Song song = loadBytes("a.unchmmws", project.bytes(hold)).song;
        QCOMPARE(outlineOf(song.charts[0]).filter(">"),
                 QStringList{
                     "hidden-start 0 0+2 g1 > slide-tick 1 1+2 slide g1 > guide-end 2 2+2 guide-blue-in g1"});
        const Converted converted = convertedTo("usc", song);
        QVERIFY(describeLosses(converted).contains("Chains split where their style changes: 1"));
        QCOMPARE(outlineOf(throughFile(converted).charts[0]).filter(">"),
                 (QStringList{"guide-start 1 1+2 g1 > guide-end 2 2+2 guide-blue-in g1",
                              "hidden-start 0 0+2 g1 > slide-end 1 1+2 slide g1"}));
    }

    void badFilesAreRefusedWithTheirCause()
    {
        const QByteArray whole = Project{4, 6, 4}.bytes();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(errorOf("a.mmws", whole.left(size)).contains("Byte "));
        }
        QVERIFY(errorOf("a.mmws", Project{5}.bytes()).contains("version"));
        QVERIFY(errorOf("a.mmws", Project{4, 7}.bytes()).contains("version"));
        QVERIFY(errorOf("a", QByteArray("MCHMMWS\0\1", 9)).contains("Monchi"));
        QVERIFY(errorOf("a.mmws", Project().bytes(integers({INT_MAX}))).contains("does not fit"));
    }

    void damagedFilesAreReadOrRefused()
    {
        for (const Project& project : std::vector<Project>{{2}, {4, 6}, {4, 6, 4}}) {
            QCOMPARE(survivesDamage("a.mmws", project.bytes(), QByteArrayView("\0\1\2\4\x10\x7f\x80\xff", 8)),
                     "");
        }
    }
};

HOLDLINE_TEST(MmwsTest)
#include "mmws_test.moc"
