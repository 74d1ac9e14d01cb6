#include "engine/edit/operations/groups.h"
#include "engine/edit/operations/selecting.h"
#include "engine/edit/operations/speeds.h"
#include "engine/edit/operations/splicing.h"
#include "tests/engine/edit/operations/workbench.h"
#include "tests/support/test_registry.h"

using namespace holdline;
using namespace holdline::test;

class TimingOperationsTest : public QObject {
    Q_OBJECT

    static double distance(const Chart& chart, TickSpan range)
    {
        return (chart.timing().curve(0).at(range.to) - chart.timing().curve(0).at(range.from)).value;
    }

private slots:
    void generatorsKeepTheAverageAndLeaveTheRestAlone()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 300; ++round) {
            Workbench bench(round % 2 ? "dancerail3" : "stepmania");
            bench.event(randomBelow(random, 64) / 3.0, Tempo{90.0 + randomBelow(random, 150)});
            bench.event(randomBelow(random, 64) / 5.0, Tempo{.stop = Seconds(0.3)});
            const Chart unitSpeed = bench.chart();
            bench.fillAtRandom(random, 24);
            bench.selection = everything(bench.chart());
            const Chart before = bench.chart();
            const Tick start = oneBeat * randomBelow(random, 64) / 4;
            const TickSpan range{start, start + oneBeat * (1 + randomBelow(random, 40)) / 4};
            const SpeedEffect effect{.form = static_cast<SpeedEffect::Form>(round % 3),
                                     .first = randomBelow(random, 20) / 2.0 - 3,
                                     .second = randomBelow(random, 20) / 2.0 - 3,
                                     .easing = randomEasing(random),
                                     .share = (1 + randomBelow(random, 8)) / 10.0,
                                     .division = 4 * randomBelow(random, 5),
                                     .keepsAverage = true};
            QCOMPARE(bench.run([&](Draft& draft) { generateSpeeds(draft, effect, 0, range); }), "");
            QVERIFY(std::abs(distance(bench.chart(), range) - distance(unitSpeed, range)) < 1e-8);
            for (const TickSpan outside : {TickSpan{-oneBeat, range.from}, {range.to, oneBeat * 50}}) {
                QVERIFY(std::abs(distance(bench.chart(), outside) - distance(before, outside)) < 1e-8);
            }
        }
    }

    void effectsHaveTheirShapes()
    {
        using enum SpeedEffect::Form;
        Workbench bench;
        const auto speedAt = [&](double beat) {
            return bench.chart().timing().curve(0).speedAt(fromBeats(beat));
        };
        const auto generate = [&](const SpeedEffect& effect) {
            return bench.run([&](Draft& draft) {
                generateSpeeds(draft, effect, 0, {oneBeat * 4, oneBeat * 8});
            });
        };
        generate({.form = Ramp, .first = 1, .second = 3});
        QCOMPARE(bench.selection.events.size(), 2U);
        QCOMPARE(speedAt(6), 2);
        QCOMPARE(speedAt(20), 3);
        bench.run([](Draft& draft) { setRamps(draft, false); });
        QCOMPARE(speedAt(6), 1);
        generate({.form = Stutter, .first = 4, .share = 0.2, .keepsAverage = true});
        QCOMPARE(bench.selection.events.size(), 9U);
        QCOMPARE(speedAt(5.1), 4);
        QCOMPARE(speedAt(5.9), 0.25);
        generate({.form = Bounce, .first = -3, .second = 3, .keepsAverage = true});
        QCOMPARE(speedAt(5), -2);
        QCOMPARE(speedAt(5.5), 1);
        bench.run([](Draft& draft) { setGroupHidden(draft, 0, true); });
        QVERIFY(generate({}).contains("hidden"));
    }

    void removingAGroupRenumbersTheRest()
    {
        Workbench bench;
        const std::vector ids{bench.single(0, 0), bench.single(1, 0)};
        for (const NoteId id : ids) {
            bench.selection = {{id}, {bench.event(id.value, Speed{0, 2.0 + id.value})}};
            bench.run([&](Draft& draft) { assignGroup(draft, addGroup(draft, std::to_string(id.value))); });
        }
        QCOMPARE(bench.run([](Draft& draft) { removeGroup(draft, 1); }), "");
        QCOMPARE(bench.note(ids[0]).group, 0);
        QCOMPARE(bench.chart().info().groups[bench.note(ids[1]).group].name, "1");
        QCOMPARE(bench.chart().timing().curve(0).speedAt(oneBeat * 5), 1);
        QCOMPARE(bench.chart().timing().curve(1).speedAt(oneBeat * 5), 3);
        bench.run([](Draft& draft) { removeGroup(draft, 0); });
        QVERIFY(bench.run([](Draft& draft) { removeGroup(draft, 0); }).contains("at least one"));
    }

    void removingInsertedTimeRestoresTheChart()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 50; ++round) {
            Workbench bench;
            bench.fillAtRandom(random);
            bench.event(10, Tempo{200});
            bench.event(8, Metre{3, 4});
            const Song before = bench.song;
            const Tick start = oneBeat * randomBelow(random, 12);
            const TickSpan range{start, start + oneBeat * 3};
            QCOMPARE(bench.run([&](Draft& draft) { insertTime(draft, range); }), "");
            QCOMPARE(bench.chart().countBetween(range.from, range.to), 0U);
            QCOMPARE(bench.chart().bars().at(start).metre.numerator, start < oneBeat * 8 ? 4 : 3);
            QCOMPARE(bench.run([&](Draft& draft) { removeTime(draft, range); }), "");
            QVERIFY(bench.song == before);
        }
    }

    void removingTimeShrinksHoldsAndKeepsWhatIsInForce()
    {
        Workbench bench;
        const NoteId inside = bench.single(5, 0);
        const auto leaving = bench.chain({{6, 0}, {7, 0}, {10, 0}});
        const auto entering = bench.chain({{2, 8}, {7, 8}});
        bench.event(5, Tempo{200, {}, Seconds(1)});
        bench.event(5, Speed{0, 9});
        bench.event(6, Speed{0, 2});
        bench.event(6, Bookmark{"gone"});
        const auto remove = [](Draft& draft) { removeTime(draft, {oneBeat * 4, oneBeat * 8}); };
        QCOMPARE(bench.run(remove), "");
        QVERIFY(!bench.chart().find(inside) && !bench.chart().find(leaving[1]));
        QCOMPARE(bench.note(leaving[0]).tick, oneBeat * 4);
        QCOMPARE(bench.note(leaving[2]).tick, oneBeat * 6);
        QCOMPARE(bench.note(entering[1]).tick, oneBeat * 4);
        QCOMPARE(bench.chart().events().size(), 4U);
        QCOMPARE(bench.chart().timeAt(oneBeat * 5).value, 2.3);
        QCOMPARE(bench.chart().timing().curve(0).speedAt(oneBeat * 5), 2);
        bench.run([](Draft& draft) { setGroupLocked(draft, 0, true); });
        QVERIFY(bench.run(remove).contains("locked"));
    }
};

HOLDLINE_TEST(TimingOperationsTest)
#include "timing_operations_test.moc"
