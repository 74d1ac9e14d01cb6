#include "engine/chart/shared_timing.h"
#include "engine/edit/grid_fitting.h"
#include "engine/edit/moving_contents.h"
#include "engine/edit/operations/splicing.h"
#include "engine/edit/timing_sharing.h"
#include "engine/formats/native/pieces.h"
#include "engine/game/profiles.h"
#include "engine/song/song_shift.h"
#include "tests/engine/song/song_support.h"

#include <random>

using namespace holdline;

class SharedTimingTest : public QObject {
    Q_OBJECT

    /// Charts 0 and 1 share, 2 agrees with them but has its own, and 3 is on other audio.
    static Song fourCharts()
    {
        Chart chart = newChart(findProfile("osu-mania"), 120);
        chart.put({.tick = oneBeat * 40});
        Song song{{.audio = "a.ogg"}, std::vector(4, chart)};
        song.charts[1].setEvents({{.value = Speed{.speed = 2}},
                                  {.value = Metre{}},
                                  {.value = Tempo{120}, .extras = Extras::from({{"osu.point", "own"}})}});
        test::changeChartInfo(song.charts[2], [](ChartInfo& info) { info.timingSet = 1; });
        test::changeChartInfo(song.charts[3], [](ChartInfo& info) { info.audio = "b.ogg"; });
        return song;
    }
    static Edit change(Song& song, std::size_t chart, const std::function<void(Draft&)>& operation)
    {
        Draft draft(song, chart);
        operation(draft);
        Edit edit = draft.finish("");
        apply(song, edit);
        return edit;
    }
    static double noteTime(const Chart& chart) { return chart.timeAt(chart.notes().begin()->tick).value; }

private slots:
    void randomTimingEditsKeepSharersAlikeAndLeaveTheRest()
    {
        std::mt19937 random(1);
        const Song start = fourCharts();
        Song song = start;
        Song replayed = start;
        std::vector<Edit> edits;
        for (int step = 0; step < 150; ++step) {
            const Tick tick = oneBeat * (1 + random() % 8);
            const auto number = static_cast<double>(2 + random() % 5);
            const auto operation = [&](Draft& draft) {
                const std::vector<const Event*> events = timingEventsOf(draft.before());
                Event some = *events[random() % events.size()];
                const unsigned choice = some.tick == Tick(0) ? random() % 3 : random() % 5;
                if (choice == 0) {
                    draft.add(Event{.tick = tick, .value = Tempo{number * 40}});
                } else if (choice == 1) {
                    draft.add(Event{.tick = tick, .value = Metre{number}});
                } else if (choice == 2) {
                    shiftGrid(draft, Seconds(number / 1000));
                } else if (choice == 3) {
                    draft.remove(some.id);
                } else {
                    some.tick = tick;
                    draft.put(some);
                }
            };
            edits.push_back(change(song, random() % 2, operation));
            QVERIFY(timingAgrees(song.charts[0], song.charts[1]));
            QVERIFY(song.charts[2] == start.charts[2] && song.charts[3] == start.charts[3]);
            apply(replayed, decodeEdit(encodeEdit(edits.back(), song), replayed));
            QVERIFY(replayed == song);
        }
        QVERIFY(song.charts[1].events()[0].as<Speed>());
        QVERIFY(std::ranges::any_of(song.charts[1].events(),
                                    [](const Event& event) { return !event.extras.empty(); }));
        for (; !edits.empty(); edits.pop_back()) {
            apply(song, edits.back(), Way::Back);
        }
        QVERIFY(song == start);
    }

    void notesKeepTheirSecondsInEverySharer()
    {
        Song song = fourCharts();
        change(song, 0, [](Draft& draft) {
            setTempoAround(draft, Tick(0), 180);
            keepSeconds(draft);
        });
        QCOMPARE(song.charts[1].timing().tempo().bpmAt(Tick(0)), 180);
        QCOMPARE(noteTime(song.charts[1]), 20);
    }

    void aSpliceThatMovesTimingMovesTheSharersNotes()
    {
        Song song = fourCharts();
        change(song, 0, [](Draft& draft) { draft.add(Event{.tick = oneBeat * 20, .value = Tempo{60}}); });
        change(song, 0, [](Draft& draft) { insertTime(draft, {oneBeat * 4, oneBeat * 8}); });
        QCOMPARE(noteTime(song.charts[0]), 32);
        QCOMPARE(noteTime(song.charts[1]), 32);
    }

    void ownTimingAndBack()
    {
        Song song = fourCharts();
        change(song, 1, giveOwnTiming);
        change(song, 0, [](Draft& draft) { setTempoAround(draft, Tick(0), 60); });
        QCOMPARE(noteTime(song.charts[1]), 20);
        change(song, 1, [](Draft& draft) { shareTimingWith(draft, 0); });
        QCOMPARE(noteTime(song.charts[1]), 40);
        QCOMPARE(chartsSharingWith(song, 0), std::vector<std::size_t>{1});
        QVERIFY_THROWS_EXCEPTION(Refusal, change(song, 3, [](Draft& draft) { shareTimingWith(draft, 0); }));
    }

    void joinedOffsetStepsMoveEveryChartOnTheAudio()
    {
        const Song start = fourCharts();
        Song song = start;
        const auto later = [](Draft& draft) { shiftSong(draft, Seconds(0.01)); };
        const Edit first = change(song, 0, later);
        const Edit both = combine(first, change(song, 0, later));
        for (const std::size_t chart : {0, 1, 2, 3}) {
            QCOMPARE(noteTime(song.charts[chart]), chart == 3 ? 20 : 20.02);
        }
        apply(song, inverse(both));
        QVERIFY(song == start);
    }
};

HOLDLINE_TEST(SharedTimingTest)
#include "shared_timing_test.moc"
