#include "engine/edit/grid_fitting.h"
#include "engine/edit/moving_contents.h"
#include "engine/game/profiles.h"
#include "tests/support/test_registry.h"

#include <random>

using namespace holdline;

namespace {

/// 120 BPM from 1 s on, with a note on every third of a beat.
Song songToRetime(const std::vector<Event>& more = {})
{
    Chart chart = newChart(findProfile("dancerail3"), 120);
    chart.setInfo({.offset = Seconds(1)});
    std::vector<Event> events(chart.events().begin(), chart.events().end());
    events.insert(events.end(), more.begin(), more.end());
    chart.setEvents(events);
    for (int third = 0; third < 200; ++third) {
        chart.put({.tick = oneBeat * third / 3});
    }
    return {{}, {chart}};
}

Song retimed(Song song, const std::function<void(Draft&)>& operation)
{
    Draft draft(song, 0);
    operation(draft);
    apply(song, draft.finish("Retime"));
    return song;
}

bool beatFallsAt(const Song& song, double beat, double seconds)
{
    return std::abs(song.charts[0].timeAt(fromBeats(beat)).value - seconds) < 1e-5;
}

const Event fasterFromBeat16{.tick = oneBeat * 16, .value = Tempo{.bpm = 240}};

} // namespace

class GridFittingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGridStartsNearTheOldOneOrAtTheFirstBar()
    {
        const auto grid = [](Draft& draft) { setGrid(draft, BeatMap::steady(150, Seconds(16.1))); };
        const Song song = retimed(songToRetime({fasterFromBeat16}), grid);
        QVERIFY(beatFallsAt(song, 0, 1.7));
        QVERIFY(beatFallsAt(song, 100, 41.7));
        QVERIFY(beatFallsAt(retimed({{}, {newChart(findProfile("dancerail3"))}}, grid), 0, 0.1));
    }

    void doublingAndRenumberingLeaveTempoChangesWhereTheyAreHeard()
    {
        const Song song = songToRetime({fasterFromBeat16});
        const Song doubled = retimed(song, [](Draft& draft) { scaleTempo(draft, 2); });
        QVERIFY(beatFallsAt(doubled, 32, 9));
        QVERIFY(beatFallsAt(doubled, 40, 10));
        QVERIFY(retimed(doubled, [](Draft& draft) { scaleTempo(draft, 0.5); }) == song);

        const Song over = retimed(song, [](Draft& draft) { moveBeatZero(draft, oneBeat / 2); });
        QVERIFY(beatFallsAt(over, 0, 1.25));
        QVERIFY(beatFallsAt(over, 19.5, 10));

        for (const double time : {3.5, 4.0, 4.5, 9.75}) {
            const Chart chart =
                retimed(song, [&](Draft& draft) { startBarAt(draft, Seconds(time + 0.05)); }).charts[0];
            const Tick bar = chart.bars().at(chart.tickAt(Seconds(time + 0.01))).start;
            QVERIFY(std::abs(chart.timeAt(bar).value - time) < 1e-5);
        }
    }

    void aMapKeepsItsFirstTempoAndEveryBeat()
    {
        const BeatMap map{{{0, Seconds(0.2), 150}, {6, Seconds(2.6), 100}, {7, Seconds(3.2), 200}},
                          {{0, 3}, {6, 2}, {8, 3}}};
        const auto fit = [&](Draft& draft) { setGrid(draft, map); };
        const Song fresh = retimed({{}, {newChart(findProfile("dancerail3"))}}, fit);
        // This one has notes, so it keeps its bars, and its beat 0 goes to the nearest bar of the map.
        const Song charted = retimed(songToRetime({fasterFromBeat16}), fit);
        for (int beat = 0; beat < 40; ++beat) {
            QVERIFY(beatFallsAt(fresh, beat, map.timeOf(beat).value));
            QCOMPARE(fresh.charts[0].bars().at(oneBeat * beat).start == oneBeat * beat, map.startsBar(beat));
            QVERIFY(beatFallsAt(charted, beat - 3, map.timeOf(beat).value));
        }
        QCOMPARE(charted.charts[0].bars().at(oneBeat * 7).metre, Metre());
    }

    void aSelectionLeavesAllAroundItWhereItIsHeard()
    {
        std::mt19937 random(6);
        const auto between = [&](double least, double most) {
            return std::uniform_real_distribution(least, most)(random);
        };
        const Song song = songToRetime({fasterFromBeat16});
        const Chart& old = song.charts[0];
        for (int round = 0; round < 60; ++round) {
            const Seconds from(between(0, 9));
            const TimeSpan span{from, from + Seconds(between(2, 5))};
            const BeatMap map = BeatMap::steady(between(110, 220), from);
            const Chart chart =
                retimed(song, [&](Draft& draft) { setGridWithin(draft, map, span); }).charts[0];
            const auto isOutside = [&](Seconds time) {
                return (from > Seconds(1.3) && time < from - Seconds(0.8)) || time > span.to + Seconds(1.1);
            };
            for (const Seconds time : map.beatsBetween(span.from, span.to - Seconds(0.3))) {
                QVERIFY(std::abs((chart.timeAt(nearestBeat(chart, time)) - time).value) < 0.0031);
            }
            for (const Note& note : old.notes()) {
                const Seconds time = old.timeAt(note.tick);
                QVERIFY(!isOutside(time) ||
                        std::abs((chart.timeAt(chart.find(note.id)->tick) - time).value) < 1e-5);
            }
            for (int bar = 0; bar < 20; ++bar) {
                const Seconds time = old.timeAt(old.bars().startOf(bar));
                const Seconds now = chart.timeAt(chart.bars().at(chart.tickAt(time + Seconds(0.001))).start);
                QVERIFY(!isOutside(time) || std::abs((now - time).value) < 1e-5);
            }
        }
        const Song same = retimed(song, [](Draft& draft) {
            setGridWithin(draft, BeatMap::steady(120, Seconds(1.001)), {Seconds(3), Seconds(7)});
        });
        QVERIFY(std::ranges::equal(same.charts[0].events(), old.events()));
    }

    void aMendedMapLeavesNotesAndBarsWhereItKeepsTheBeats()
    {
        std::mt19937 random(7);
        const Song song = songToRetime({{.tick = oneBeat * 56, .value = Metre{3, 4}}});
        const Chart& old = song.charts[0];
        for (int round = 0; round < 60; ++round) {
            // Two stretches of eight beats each come to hold six to ten.
            const std::array firsts{std::uniform_int_distribution(0, 12)(random),
                                    std::uniform_int_distribution(30, 42)(random)};
            BeatMap map = BeatMap::steady(120, Seconds(-3));
            for (const int first : firsts) {
                const Seconds from = old.timeAt(oneBeat * first);
                const int beats = std::uniform_int_distribution(6, 10)(random);
                const std::int64_t beat = map.beatNear(from);
                map.changes.push_back({beat, from, 15.0 * beats});
                map.changes.push_back({beat + beats, from + Seconds(4), 120});
            }
            const Chart chart = retimed(song, [&](Draft& draft) { setGrid(draft, map); }).charts[0];
            const auto isMended = [&](Tick tick) {
                return std::ranges::any_of(firsts, [&](int first) {
                    return tick > oneBeat * first && tick < oneBeat * (first + 8);
                });
            };
            for (const Note& note : old.notes()) {
                const Seconds moved = chart.timeAt(chart.find(note.id)->tick) - old.timeAt(note.tick);
                QVERIFY(isMended(note.tick) || std::abs(moved.value) < 1e-5);
            }
            for (int index = 0; index < 20; ++index) {
                const Bar bar = old.bars().at(old.bars().startOf(index));
                const Bar now = chart.bars().at(chart.tickAt(old.timeAt(bar.start) + Seconds(0.001)));
                const Seconds moved = chart.timeAt(now.start) - old.timeAt(bar.start);
                QVERIFY(isMended(bar.start) || (std::abs(moved.value) < 1e-5 && now.metre == bar.metre));
            }
        }
    }

    void theSameBeatsWithAnotherBarStartMoveTheBars()
    {
        const Song song =
            retimed(songToRetime(), [](Draft& draft) { setGrid(draft, BeatMap::steady(120, Seconds(1.5))); });
        QVERIFY(beatFallsAt(song, toBeats(song.charts[0].bars().startOf(5)), 11.5));
    }

    void pinsHoldAgainstLaterPins()
    {
        std::mt19937 random(5);
        Song song = songToRetime({{.tick = oneBeat * 20, .value = Tempo{.stop = Seconds(0.3)}}});
        std::map<int, double> pins;
        for (int round = 0; round < 60; ++round) {
            const int beat = 4 * std::uniform_int_distribution(-3, 16)(random);
            pins[beat] = song.charts[0].timeAt(oneBeat * beat).value +
                         std::uniform_real_distribution(-0.1, 0.1)(random);
            song = retimed(song, [&](Draft& draft) { pinTick(draft, oneBeat * beat, Seconds(pins[beat])); });
            for (const auto& [pinned, time] : pins) {
                QVERIFY(beatFallsAt(song, pinned, time));
            }
        }
        QVERIFY_THROWS_EXCEPTION(
            Refusal, retimed(song, [](Draft& draft) { pinTick(draft, oneBeat * 8, Seconds(0)); }));
    }

    void notesKeepTheirBeatsOrTheirSeconds()
    {
        const Song song =
            songToRetime({fasterFromBeat16, {.tick = oneBeat * 30, .value = Speed{.speed = 2}}});
        const Chart& before = song.charts[0];
        const std::vector<std::function<void(Draft&)>> operations{
            [](Draft& draft) { setGrid(draft, BeatMap::steady(133.3, Seconds(0.2))); },
            [](Draft& draft) {
                setGridWithin(draft, BeatMap::steady(118, Seconds(7.07)), {Seconds(7), Seconds(9)});
            },
            [](Draft& draft) { scaleTempo(draft, 0.5); },
            [](Draft& draft) { shiftGrid(draft, Seconds(-0.123)); },
            [](Draft& draft) { startBarAt(draft, Seconds(2)); },
            [](Draft& draft) { pinTick(draft, oneBeat * 8, Seconds(5.2)); }};
        for (const auto& operation : operations) {
            const Chart onBeats = retimed(song, operation).charts[0];
            const Chart onSeconds = retimed(song, [&](Draft& draft) {
                                        operation(draft);
                                        keepSeconds(draft);
                                    }).charts[0];
            QVERIFY(onBeats != before);
            for (const Note& note : before.notes()) {
                QVERIFY(*onBeats.find(note.id) == note);
                QVERIFY(std::abs((onSeconds.timeAt(onSeconds.find(note.id)->tick) - before.timeAt(note.tick))
                                     .value) < 1e-5);
            }
            const Tick speedChange = onSeconds.timing().find(before.events().back().id)->tick;
            QVERIFY(std::abs(onSeconds.timeAt(speedChange).value - 12.5) < 1e-5);
        }
    }

    void doublingOnSecondsGivesExactBeats()
    {
        const Song song = songToRetime();
        const Song doubled = retimed(song, [](Draft& draft) {
            scaleTempo(draft, 2);
            keepSeconds(draft);
        });
        for (const Note& note : song.charts[0].notes()) {
            QCOMPARE(doubled.charts[0].find(note.id)->tick.value, 2 * note.tick.value);
        }
    }
};

HOLDLINE_TEST(GridFittingTest)
#include "grid_fitting_test.moc"
