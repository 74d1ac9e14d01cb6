#include "engine/files/file_io.h"
#include "engine/files/text.h"
#include "tests/engine/formats/lane_games/lane_files.h"
#include "tests/engine/formats/lane_games/samples.h"

#include <random>

using namespace holdline;
using namespace holdline::test;

class OsuTest : public QObject {
    Q_OBJECT

    static Song sample() { return loadAs("osu", osuSample).song; }
    static QByteArray sampleWith(const char* from, const char* to)
    {
        return QByteArray(osuSample).replace(from, to);
    }

    /// But for the first, which is always written as version 14.
    static QStringList sortedLines(const QByteArray& bytes)
    {
        QStringList lines = decodeText(bytes).split('\n', Qt::SkipEmptyParts).sliced(1);
        lines.sort();
        return lines;
    }

private slots:
    void readsNotesAndTiming()
    {
        const Song song = sample();
        const Chart& chart = song.charts.front();
        QCOMPARE(listNotes(chart),
                 "tap 0 667, tap 1 1000, tap 2 1500, tap 3 2000, hold-tail 2 2250, hold-tail 3 2250, "
                 "tap 0 2500, tap 2 3202, hold-tail 2 3901, tap 0 5500");
        QCOMPARE(song.info.title, "夜");
        QVERIFY(song.info.background.ends_with("/a, b.png"));
        QCOMPARE(chart.info().name, "Hard: 4K");
        QCOMPARE(chart.info().groups.front().baseBpm, 120);

        const auto tickAt = [&](double seconds) { return chart.tickAt(Seconds(seconds)); };
        QCOMPARE(chart.timing().tempo().bpmAt(tickAt(3.2)), 240);
        QCOMPARE(chart.timeAt(chart.bars().at(tickAt(4)).start).value, 3.8735);
        QCOMPARE(chart.timing().curve(0).speedAt(tickAt(3.1)), 2);
        QCOMPARE(chart.timing().curve(0).speedAt(tickAt(3.2)), 1);
        QVERIFY(chart.notesFrom(tickAt(1.4))->extras.empty());
    }

    void greenOverridesRedInEitherOrder()
    {
        const Chart chart =
            loadAs("osu", sampleWith("1000,500,", "1000,-25,4,2,0,60,0,0\n1000,500,")).song.charts.front();
        QCOMPARE(chart.timing().curve(0).speedAt(oneBeat), 4);
    }

    void oldVersionsAreLater()
    {
        const Song song = loadAs("osu", sampleWith("v14", "v4")).song;
        QVERIFY(listNotes(song.charts.front()).startsWith("tap 0 691, tap 1 1024"));
        const QByteArray text = writeAs("osu", song);
        for (const char* line :
             {"v14", "PreviewTime: 1224", "\n2,3024,4024", "\n1024,500,", "Bookmarks: 1024,3024"}) {
            QVERIFY2(text.contains(line), line);
        }
    }

    void refusesOtherModesByName()
    {
        QVERIFY(refusalOf("osu", sampleWith("Mode: 3", "Mode: 1"))
                    .startsWith("chart.osu:6: This chart is for osu!taiko"));
        QVERIFY(refusalOf("osu", sampleWith("Mode: 3", "")).contains("osu!standard"));
        QVERIFY(loadAs("osu", sampleWith(",5500,", ",1e12,")).warnings.value(0).startsWith("chart.osu:50:"));
    }

    void badLineIsToldAndKept()
    {
        const Loaded loaded = loadAs("osu", sampleWith(",5500,", ",soon,"));
        QVERIFY(loaded.warnings.join(' ').startsWith("chart.osu:50: Skipped"));
        QVERIFY(writeAs("osu", loaded.song).contains("64,192,soon,1"));
    }

    void writesBackEveryLine()
    {
        const Song song = throughNative(sample());
        QCOMPARE(describeLosses(convertFor("osu", song)), "");
        QCOMPARE(writeAs("osu", song).replace("\r\n", "\n"), osuSample);
    }

    void editsKeepWhatStillHolds()
    {
        Song song = sample();
        Chart& chart = song.charts.front();
        changeNoteAt(chart, 1000, [](Note& note) { note.x = 3; });
        changeNoteAt(chart, 2000, [](Note& note) { note.tick -= oneBeat / 4; });
        changeNoteAt(chart, 2500, [](Note& note) { note.tick += oneBeat; });
        addEvents(chart, {{.tick = oneBeat * 3, .value = Tempo{120}}});
        song.info.title = "Day";
        song.info.romanisedTitle.clear();
        const QByteArray text = writeAs("osu", song);
        for (const char* line : {"448,100,1001,1,8,1:2:0:70:snare.wav", "448,192,1875,128,0,2250:0:0:0:0:",
                                 "64,192,3000,1,", "Title:Day\r\nTitleUnicode:Day",
                                 // The bar, the speed, the volume and the kiai go on through the new tempo.
                                 "2500,500,4,2,0,30,1,9\r\n2500,-50,4,2,0,30,0,1\r\n3000,500,4,2,0,30,1,1"}) {
            QVERIFY2(text.contains(line), line);
        }
    }

    void tempoChangesInsideBarsComeBackWithTheSameBars()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 20; ++round) {
            QByteArray tempos = "0=170";
            for (unsigned beat = 1 + random() % 9; beat < 100; beat += 1 + random() % 9) {
                tempos += QString(",%1=%2")
                              .arg(beat)
                              .arg(160 + static_cast<double>(random() % 20'000) / 1000)
                              .toUtf8();
            }
            const Song song =
                loadAs("sm", "#OFFSET:-0.013211;#BPMS:" + tempos + ";#NOTES:dance-single::::: 1000;").song;
            const QByteArray written = writeAs("osu", song);
            const Song again = loadAs("osu", written).song;
            const Chart& chart = again.charts.front();
            QCOMPARE(std::ranges::count_if(chart.events(), &Event::as<Metre>), 1);
            QVERIFY(
                std::abs((chart.timeAt(oneBeat * 120) - song.charts.front().timeAt(oneBeat * 120)).value) <
                1e-6);
            QCOMPARE(writeAs("osu", again), written);
        }
    }

    void cancelsTempoForChartsThatScrollByTime()
    {
        Song song = loadAs("sm", "#BPMS:0=120,4=240;#NOTES:dance-single::::: 1000\n,\n0000\n0100;").song;
        changeInfo(song.charts.front(),
                   [](ChartInfo& info) { info.groups.front().basis = ScrollGroup::Basis::Time; });
        QVERIFY(writeAs("osu", song).contains("2000,250,4,0,0,100,1,0\r\n2000,-200,"));
    }

    void corpusIsWrittenBackLineForLine_data()
    {
        SKIP_WITHOUT_SHARED();
        addCorpusRows("osu");
    }
    void corpusIsWrittenBackLineForLine()
    {
        QFETCH(QString, path);
        if (!path.endsWith(".osu")) {
            return;
        }
        const QStringList original = sortedLines(readFile(path));
        const QStringList written = sortedLines(writeAt(path, loadSong(path).song));
        QStringList different;
        std::ranges::set_symmetric_difference(original, written, std::back_inserter(different));
        QCOMPARE(different.mid(0, 6).join('\n'), "");
    }
};

HOLDLINE_TEST(OsuTest)
#include "osu_test.moc"
