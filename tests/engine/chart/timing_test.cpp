#include "tests/support/test_registry.h"
#include "tests/support/wild_chart.h"

using namespace holdline;
using test::WildCharts;

class TimingTest : public QObject {
    Q_OBJECT

    static constexpr Tick step = oneBeat / 4;

    /// Walks from tick 0 a step at a time; wild charts have all their events on steps.
    static double walkedTimeAt(const Chart& chart, Tick tick)
    {
        const auto reached = [&](Tick goal, bool withDelay) {
            double seconds = 0;
            for (Tick at = -oneBeat * 4; at <= goal; at += step) {
                double bpm = chart.timing().tempo().bpmAt(-maxTick);
                bool skipped = false;
                for (const Event& event : chart.events()) {
                    if (const auto* tempo = event.as<Tempo>(); tempo && event.tick <= at) {
                        bpm = tempo->bpm.value_or(bpm);
                        skipped = skipped || at < event.tick + tempo->skip;
                        seconds += event.tick == at && (at < goal || withDelay) ? tempo->delay.value : 0;
                        seconds += event.tick == at && at < goal ? tempo->stop.value : 0;
                    }
                }
                seconds += at < goal && !skipped ? toBeats(step) * 60 / bpm : 0;
            }
            return seconds;
        };
        return reached(tick, true) - reached(Tick(), false);
    }

private slots:
    void tempoMapAgreesWithAWalk()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            WildCharts wild(seed);
            const Chart chart = wild.chart(0);
            for (int probe = 0; probe < 20; ++probe) {
                const Tick tick = wild.tick();
                const Seconds time = chart.timeAt(tick);
                QVERIFY(std::abs((time - chart.info().offset).value - walkedTimeAt(chart, tick)) < 1e-9);
                const Tick waiting = chart.firstTickAfter(time);
                QVERIFY(waiting > tick && chart.timeAt(waiting) > time &&
                        chart.timeAt(waiting - Tick(1)) <= time);
            }
        }
    }

    void beatStandsStillInAPauseAndJumpsASkip()
    {
        const TempoMap tempo(
            std::array<Event, 3>{{{.value = Tempo{60}},
                                  {.tick = oneBeat, .value = Tempo{.delay = Seconds(1), .stop = Seconds(2)}},
                                  {.tick = oneBeat * 2, .value = Tempo{.skip = oneBeat * 8}}}});
        QCOMPARE(tempo.timeAt(oneBeat).value, 2.0);
        QCOMPARE(tempo.beatAt(Seconds(-3)), -3.0);
        QCOMPARE(tempo.beatAt(Seconds(3.5)), 1.0);
        QCOMPARE(tempo.beatAt(Seconds(5.5)), 10.5);
        QCOMPARE(tempo.playedBeatsAt(Seconds(5.5)), 5.5);
    }

    void formalTimeIsTheIntegralOfSpeed()
    {
        const std::vector<Event> events{{{0}, {}, Tempo{60}},
                                        {{1}, oneBeat, Speed{0, 2, true}},
                                        {{2}, oneBeat * 5, Speed{0, -2}},
                                        {{3}, oneBeat * 6, Speed{0, 0}}};
        const Timing timing(events, std::array{ScrollGroup{}});
        const ScrollCurve& curve = timing.curve(0);
        for (const auto& [second, formal] :
             std::map<double, double>{{-1, -1}, {1, 1}, {2, 2.5}, {3, 3}, {5, 1}, {6, -1}, {60, -1}}) {
            QCOMPARE(curve.at(Seconds(second)).value, formal);
        }
        QCOMPARE(curve.greatestUntil(Seconds(4)).value, 3.0);
        QCOMPARE(curve.speedAt(oneBeat * 4), -1.0);
    }

    void basesDifferInTempoChangesAndPauses()
    {
        using enum ScrollGroup::Basis;
        const Timing timing({{{0}, {}, Tempo{120, {}, Seconds(1)}}},
                            std::array{ScrollGroup{{}, Time, 60}, ScrollGroup{{}, Beats, 60},
                                       ScrollGroup{{}, TempoScaled, 60}});
        const auto distance = [&](GroupIndex group) {
            return (timing.curve(group).at(oneBeat * 2) - timing.curve(group).at(Tick())).value;
        };
        QCOMPARE(distance(0), 2.0);
        QCOMPARE(distance(1), 2.0);
        QCOMPARE(distance(2), 4.0);
        QCOMPARE(timing.curve(1).at(Seconds(0.9)).value, 0.0);
    }

    void barsRestartMidBeatAndTheGridWithThem()
    {
        const Bars bars(std::array<Event, 1>{{{.tick = fromBeats(5.5), .value = Metre{3, 8}}}});
        QCOMPARE(bars.at(-oneBeat).number, -1);
        QVERIFY(bars.at(oneBeat * 5).end == fromBeats(5.5));
        QCOMPARE(bars.at(oneBeat * 7).number, 3);
        QVERIFY(bars.startOf(3) == oneBeat * 7);
        QVERIFY(bars.snap(fromBeats(6.3), 4) == fromBeats(6.5));
        QCOMPARE(bars.divisionOf(oneBeat * 6), 8);
        QCOMPARE(bars.divisionOf(oneBeat / 3), 12);
    }

    void everyDivisionStepsThereAndBack()
    {
        const Bars bars({});
        for (const int division : {1, 3, 11, 13, 16, 191, 1920}) {
            Tick tick = -oneBeat * 4;
            for (int line = 0; line < 2 * division; ++line) {
                const Tick next = bars.lineAfter(tick, division);
                QVERIFY(bars.lineBefore(next, division) == tick &&
                        bars.snap(next + Tick(5), division) == next);
                tick = next;
            }
            QVERIFY(tick == oneBeat * 4);
        }
    }
};

HOLDLINE_TEST(TimingTest)
#include "timing_test.moc"
