#include "engine/audio/decoder.h"
#include "engine/audio/peaks.h"
#include "engine/audio/tempo/transient.h"
#include "engine/chart/validity.h"
#include "engine/demo/demo_song.h"
#include "engine/formats/song_file.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace holdline;

class DemoSongTest : public QObject {
    Q_OBJECT

private slots:
    void chartShowsWhatTheEditorCanDo()
    {
        const Chart chart = demoSong().charts.at(0);
        QVERIFY(!findFlaw(chart));
        const auto anyNote = [&](const auto& test) { return std::ranges::any_of(chart.notes(), test); };
        QVERIFY(anyNote([](const Note& note) { return note.parent && !note.leftEasing.isLinear(); }));
        QVERIFY(anyNote([&](const Note& note) { return chart.childrenOf(note.id).size() > 1; }));
        QVERIFY(
            anyNote([&](const Note& note) { return chart.profile().kindOf(note).action == Action::Flick; }));
        QVERIFY(anyNote([&](const Note& note) {
            return note.parent && note.tick - chart.find(note.parent)->tick > oneBeat * 4;
        }));
        QVERIFY(!anyNote([](const Note& note) { return note.x < 0 || note.right() > 16; }));

        const auto scrolled = [&](double from, double to) {
            return chart.timing().curve(0).at(Seconds(to)) - chart.timing().curve(0).at(Seconds(from));
        };
        QVERIFY(scrolled(41.3, 41.9) == FormalTime(0));
        QVERIFY(scrolled(43.6, 44.5) < FormalTime(-1));
    }

    void writtenDemoOpensAndItsTapsAreHeard()
    {
        const QTemporaryDir folder;
        const Song song = loadSong(writeDemo(folder.filePath("new/folder"))).song;
        const Chart& chart = song.charts.at(0);
        QVERIFY(chart == demoSong().charts[0]);

        const auto music = decodeAudio(QString::fromStdString(song.info.audio)).buffer;
        QVERIFY(music->duration() > Seconds(60));
        QVERIFY(music->duration() > chart.timeAt(chart.notes().last()->tick));
        const float loudest = Peaks(*music).loudest();
        QVERIFY(loudest > 0.5F && loudest < 0.85F);

        // Notes between the drums are carried by the tune alone, which has a softer attack.
        for (const Note& note : chart.notes()) {
            if (chart.profile().kindOf(note).critical) {
                const Seconds time = chart.timeAt(note.tick);
                const auto heard = nearestTransient(*music, time, Seconds(0.02));
                QVERIFY2(heard && std::abs((*heard - time).value) < 0.003,
                         qPrintable(QString::number(time.value)));
            }
        }
    }
};

HOLDLINE_TEST(DemoSongTest)
#include "demo_song_test.moc"
