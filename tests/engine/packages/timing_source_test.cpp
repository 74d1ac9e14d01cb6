#include "engine/edit/grid_fitting.h"
#include "engine/files/file_io.h"
#include "engine/game/profiles.h"
#include "engine/packages/timing_source.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace holdline;

class TimingSourceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// 96 ticks a beat. In 3/4 at 170 BPM; a second track has notes in running status, and 100 BPM from
    /// beat 6.
    const QByteArray m_midi =
        QByteArray::fromHex("4d546864 00000006 0001 0002 0060"
                            "4d54726b 00000013 00ff580403021808 00ff51030562ad 00ff2f00"
                            "4d54726b 00000016 00c005 00903c40 603c00 8360ff51030927c0 00ff2f00");

    Chart timedBy(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_folder.filePath(name), bytes);
        const TimingSource timing = readTimings(m_folder.filePath(name)).at(0);
        const Song song{{}, {newChart(findProfile("dancerail3"))}};
        Draft draft(song, 0);
        replaceTiming(draft, timing.offset, timing.events);
        return draft.chart();
    }

private slots:
    void aMidiFileGivesItsTemposAndMetres()
    {
        for (const QByteArray& bytes : {m_midi, QByteArray("RIFF....RMIDdata...." + m_midi + "LIST")}) {
            const Chart chart = timedBy("SONG.MID", bytes);
            QCOMPARE(chart.timing().tempo().bpmAt(oneBeat * 5), 170);
            QCOMPARE(chart.timeAt(oneBeat * 11).value, 6 * 60 / 170.0 + 3);
            QCOMPARE(chart.bars().startOf(2), oneBeat * 6);
        }
    }

    void aMidiFileCutAnywhereIsRefused()
    {
        for (qsizetype length = 4; length < m_midi.size(); ++length) {
            QVERIFY_THROWS_EXCEPTION(FileError, timedBy("cut.mid", m_midi.first(length)));
        }
    }

    void aChartFileGivesItsOffsetAndPausesToo()
    {
        const Chart chart = timedBy("song.sm", "#OFFSET:-0.5;#BPMS:0=120,4=240;#STOPS:2=1;\n"
                                               "#NOTES:dance-single::Easy:1::\n1000\n0000\n0000\n0000\n;\n");
        QCOMPARE(chart.timeAt(oneBeat * 8).value, 4.5);
    }

    void aTempoThatIsOnlyRepeatedIsLeftOut()
    {
        const Chart chart =
            timedBy("song.osu", "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n"
                                "[TimingPoints]\n0,500,4,0,0,100,1,0\n1000,250,4,0,0,100,1,8\n"
                                "1500,250,4,0,0,100,1,0\n[HitObjects]\n");
        QCOMPARE(std::ranges::count_if(chart.events(), &Event::as<Tempo>), 2);
        QCOMPARE(chart.timeAt(chart.bars().startOf(2)).value, 2.5);
    }
};

HOLDLINE_TEST(TimingSourceTest)
#include "timing_source_test.moc"
