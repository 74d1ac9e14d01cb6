#include "engine/clock/device_follower.h"
#include "engine/clock/input_clock.h"
#include "tests/support/test_registry.h"

#include <random>

using namespace holdline;
using Phase = PlayClock::Phase;

#define COMPARE_SECONDS(actual, expected)                                                                    \
    QCOMPARE(std::llround((actual).value * 1e9), std::llround((expected)*1e9))

class PlayClockTest : public QObject {
    Q_OBJECT

    static constexpr double t0 = 100;
    static constexpr double t2 = 110;
    static constexpr double t3 = 117;
    static constexpr double t4 = 1.5;

    static PlayClock started(double t1, double rate = 1)
    {
        PlayClock clock;
        clock.setChartOffset(Seconds(1), Seconds(t1));
        clock.start(Seconds(t0), {}, rate);
        return clock;
    }

private slots:
    void followsTheFormulas_data()
    {
        QTest::addColumn<double>("t1");
        QTest::addColumn<double>("rate");
        QTest::newRow("no offset") << 0.0 << 1.0;
        QTest::newRow("late sound") << 0.08 << 1.0;
        QTest::newRow("late picture") << -0.03 << 1.0;
        QTest::newRow("half rate") << 0.08 << 0.5;
    }

    void followsTheFormulas()
    {
        QFETCH(double, t1);
        QFETCH(double, rate);
        const double t = 130;
        PlayClock plain = started(t1, rate);
        COMPARE_SECONDS(plain.shown(Seconds(t)), (t - t0 - t1) * rate);

        plain.pause(Seconds(t2));
        PlayClock rewound = plain;
        const double paused = (t2 - t0 - t1) * rate;
        COMPARE_SECONDS(plain.shown(Seconds(t3)), paused);
        COMPARE_SECONDS(plain.resume(Seconds(t3), rate), paused);
        COMPARE_SECONDS(plain.shown(Seconds(t)), (t - t0 - 2 * t1 - (t3 - t2)) * rate);

        // A countdown only puts off t3.
        COMPARE_SECONDS(rewound.resume(Seconds(t3 - 3), rate, Seconds(3), Seconds(t4)),
                        paused - 2 * t4 * rate);
        QCOMPARE(rewound.phase(Seconds(t3 - 1)), Phase::Countdown);
        COMPARE_SECONDS(rewound.countdownLeft(Seconds(t3 - 1)), 1.0);
        COMPARE_SECONDS(rewound.shown(Seconds(t3 - 1)), paused);
        QCOMPARE(rewound.phase(Seconds(t3 + 1)), Phase::Rewinding);
        COMPARE_SECONDS(rewound.shown(Seconds(t3 + 1)), paused - rate);
        QCOMPARE(rewound.phase(Seconds(t)), Phase::Playing);
        COMPARE_SECONDS(rewound.shown(Seconds(t)), (t - t0 - 2 * t1 - (t3 - t2) - 2 * t4) * rate);
    }

    void pauseInACountdownOrRewindReturnsToTheEarlierPause()
    {
        for (const double interruption : {1.0, 3.5}) {
            PlayClock clock = started(0.05);
            clock.pause(Seconds(t2));
            clock.resume(Seconds(t3), 1, Seconds(3), Seconds(t4));
            clock.pause(Seconds(t3 + interruption));
            QCOMPARE(clock.phase(Seconds(t3 + 10)), Phase::Paused);
            COMPARE_SECONDS(clock.shown(Seconds(t3 + 10)), 9.95);
            COMPARE_SECONDS(clock.resume(Seconds(t3 + 10)), 9.95);
        }
    }

    void retuningMovesTheChartOnceHoweverManyPauses()
    {
        PlayClock clock = started(0.05);
        for (int pause = 0; pause < 5; ++pause) {
            clock.pause(Seconds(t0 + 2 * pause + 1));
            clock.resume(Seconds(t0 + 2 * pause + 2));
        }
        const double before = clock.shown(Seconds(120)).value;
        clock.setChartOffset(Seconds(120), Seconds(0.06));
        COMPARE_SECONDS(clock.shown(Seconds(120)), before - 0.01);
        COMPARE_SECONDS(clock.played(Seconds(120)), 10.0);
    }

    void rateAndLoopReachTheChartOneOffsetLater()
    {
        PlayClock clock = started(0.1);
        clock.changeRate(Seconds(t0 + 4.95), Seconds(5), 0.5);
        COMPARE_SECONDS(clock.shown(Seconds(t0 + 5.1)), 5.0);
        COMPARE_SECONDS(clock.shown(Seconds(t0 + 7.1)), 6.0);
        clock.wrapLoop(Seconds(t0 + 8.95), Seconds(9), Seconds(2));
        COMPARE_SECONDS(clock.shown(Seconds(t0 + 9.09)), 6.995);
        COMPARE_SECONDS(clock.shown(Seconds(t0 + 9.11)), 2.005);
    }

    void pictureNeverGoesBackByItself()
    {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> unit;
        PlayClock clock = started(0.07);
        Seconds now(t0);
        Seconds last;
        for (int step = 0; step < 20'000; ++step) {
            now += Seconds(unit(random) * 0.02);
            const bool paused = clock.phase(now) == Phase::Paused;
            const double choice = unit(random);
            if (paused && choice < 0.5) {
                clock.resume(now, 0.25 + unit(random), Seconds(choice < 0.2 ? 0.03 : 0));
            } else if (choice < 0.03) {
                clock.pause(now);
            } else if (!paused && choice < 0.1) {
                clock.anchor(now, clock.played(now) + Seconds(unit(random) * 0.06 - 0.04));
            } else if (!paused && choice < 0.2) {
                clock.slew(now, 0.99 + unit(random) * 0.02);
            }
            QVERIFY(clock.shown(now) >= last - Seconds(1e-9));
            last = clock.shown(now);
        }
        QVERIFY(last > Seconds(20));
        QVERIFY(clock.events().size() < 1100);
    }

    void followerAnchorsThenSmoothsJitter()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> jitter(-0.006, 0.006);
        PlayClock clock = started(0);
        DeviceFollower follower;
        const double startDelay = 0.04;
        for (int step = 11; step < 100'000; ++step) {
            const double elapsed = step * 0.004;
            const double truth = elapsed - startDelay;
            follower.observe(clock, Seconds(t0 + elapsed), Seconds(truth + jitter(random)));
            const double error = std::abs(clock.heard(Seconds(t0 + elapsed)).value - truth);
            QVERIFY(error < (elapsed < 3 ? 0.007 : 0.001));
        }
    }

    void inputIsTimedByItsStampWhateverTheOriginAndDelay()
    {
        InputClock input;
        input.timeOf(5'000, Seconds(900.004));
        input.timeOf(5'100, Seconds(900.1));
        QVERIFY(std::abs(input.timeOf(6'000, Seconds(901.3)).value - 901) < 0.001);
        // The counter wraps.
        QVERIFY(std::abs(input.timeOf(20, Seconds(902)).value - 902) < 0.001);
    }
};

HOLDLINE_TEST(PlayClockTest)
#include "play_clock_test.moc"
