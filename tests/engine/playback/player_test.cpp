#include "engine/audio/mixing/schedules.h"
#include "engine/playback/output_stream.h"
#include "engine/playback/player.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

#include <atomic>
#include <random>

using namespace holdline;

namespace {

constexpr int cardRate = 8000;

/// What a simulated card was given, and how it behaves.
struct CardLog {
    double pace = 1;
    Seconds startDelay;
    double jitter = 0;
    std::atomic<bool> broken = false;
    std::atomic<std::int64_t> frames = 0;
    std::vector<std::int64_t> onsets;
    Seconds opened;

    Seconds playedBy(Seconds now) const { return std::max(Seconds(), (now - opened - startDelay) * pace); }
};

class SimulatedCard : public SilentCard {
public:
    SimulatedCard(const TimeSource& time, CardLog& log)
        : SilentCard([time, &log] { return log.playedBy(time()); }, cardRate), m_log(log)
    {
    }

    static CardOpener opener(const TimeSource& time, CardLog& log)
    {
        return [time, &log] {
            log.opened = time();
            return log.broken ? nullptr : std::make_unique<SimulatedCard>(time, log);
        };
    }

    void write(std::span<const float> samples) override
    {
        SilentCard::write(samples);
        for (std::size_t index = 0; index < samples.size(); index += 2) {
            if (samples[index] != 0 && m_quiet > 40) {
                m_log.onsets.push_back(m_log.frames + index / 2);
            }
            m_quiet = samples[index] == 0 ? m_quiet + 1 : 0;
        }
        m_log.frames += std::ssize(samples) / 2;
    }

    Seconds played() override
    {
        const Seconds exact = SilentCard::played();
        return exact > Seconds() ? exact + Seconds(m_log.jitter * m_noise(m_random)) : exact;
    }

    bool failed() const override { return m_log.broken; }

private:
    CardLog& m_log;
    int m_quiet = cardRate;
    std::mt19937 m_random{5};
    std::uniform_real_distribution<double> m_noise{-1, 1};
};

/// The output stream on simulated time.
struct Rig {
    Seconds now{50};
    CardLog card;
    std::vector<bool> reports;
    SharedClock clock{[this] { return now; }};
    OutputStream stream{clock, [this](bool audible) { reports.push_back(audible); }};

    void play(const Mix& mix, Seconds position)
    {
        stream.setOpener(SimulatedCard::opener([this] { return now; }, card));
        stream.setMix(mix);
        stream.play(
            clock.beginRun([&](PlayClock& table, Seconds at) { table.start(at, position, mix.rate); }),
            position);
    }

    void step(Seconds length = Seconds(0.004))
    {
        now += length;
        stream.feed();
    }

    Seconds shown()
    {
        return clock.access([](const PlayClock& table, Seconds at) { return table.shown(at); });
    }
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void cardThatIs200PpmOffStaysInStepForAnHour()
    {
        for (const double pace : {1.0002, 0.9998}) {
            Rig rig;
            rig.card.pace = pace;
            rig.card.startDelay = Seconds(0.03);
            rig.card.jitter = 0.001;
            rig.play({}, {});
            double worst = 0;
            while (rig.now < Seconds(50 + 3600)) {
                rig.step(Seconds(0.025));
                const Seconds truth = rig.card.playedBy(rig.now);
                worst = truth > Seconds(0.1) ? std::max(worst, std::abs((rig.shown() - truth).value)) : 0;
            }
            qInfo("worst error in an hour: %.2f ms", worst * 1000);
            QVERIFY(worst < 0.002);
        }
    }

    void pictureFollowsLoopsAndChangesOfRate()
    {
        Rig rig;
        Mix mix{.metronome = gridSchedule({120}), .loop = Loop{Seconds(0.75), Seconds(1.75)}};
        rig.play(mix, Seconds(0.75));
        std::size_t checked = 0;
        for (int step = 0; step < 4000; ++step) {
            rig.step();
            if (step % 700 == 699) {
                mix.rate = mix.rate == 1 ? 0.5 : 1;
                rig.stream.setMix(mix);
            }
            // As each click is played, the picture is on its beat.
            const double played = rig.card.playedBy(rig.now).value;
            if (checked < rig.card.onsets.size() && played * cardRate >= rig.card.onsets[checked]) {
                QVERIFY(std::abs(rig.shown().value - (checked % 2 == 0 ? 1.002 : 1.502)) < 0.0025);
                ++checked;
            }
        }
        QVERIFY(checked > 20);
    }

    void clockFindsTheCardAgainAfterAnUnderrun()
    {
        Rig rig;
        rig.play({}, {});
        for (int step = 0; step < 500; ++step) {
            rig.step();
        }
        rig.card.startDelay = Seconds(0.14);
        rig.step(Seconds(0.2));
        const Seconds held = rig.shown();
        for (int step = 0; step < 50; ++step) {
            rig.step();
            QVERIFY(rig.shown() >= held);
        }
        QVERIFY(std::abs((rig.shown() - rig.card.playedBy(rig.now)).value) < 0.001);
    }

    void cardThatFailsOrHangsGivesWayToSilence()
    {
        for (const bool hangs : {false, true}) {
            Rig rig;
            rig.card.pace = hangs ? 0 : 1;
            rig.play({}, {});
            for (int step = 0; step < 1000; ++step) {
                rig.card.broken = !hangs && step > 100;
                rig.step();
            }
            QCOMPARE(rig.reports, (std::vector{true, false}));
            const Seconds before = rig.shown();
            for (int step = 0; step < 1000; ++step) {
                rig.step();
            }
            QVERIFY(std::abs((rig.shown() - before).value - 4) < 0.001);
        }
    }

    void scrubbingClosesTheCardAfterwards()
    {
        Rig rig;
        rig.stream.scrub(Seconds(3));
        QVERIFY(rig.stream.isOpen());
        for (int step = 0; step < 250; ++step) {
            rig.step();
        }
        QVERIFY(!rig.stream.isOpen());
    }

    void withNoDeviceItSaysSoOnceAndPlaysOn()
    {
        Player player;
        QSignalSpy audible(&player, &Player::audibleChanged);
        player.setOutput([] { return nullptr; });
        for (const double start : {5.0, 9.0}) {
            player.play(Seconds(start));
            QTRY_VERIFY(player.position() > Seconds(start + 0.1));
            player.pause();
        }
        QTRY_COMPARE(audible.size(), 1);
        QCOMPARE(audible[0][0].toBool(), false);
    }

    void blockedInterfaceLeavesSoundsEvenAndSkippedOnesSilent()
    {
        CardLog card;
        std::atomic<double> now = 0;
        const TimeSource time = [&] { return Seconds(now); };
        {
            Player player(time);
            player.setOutput(SimulatedCard::opener(time, card));
            player.setMix({.hitSounds = gridSchedule({600})});
            // This thread runs no event loop from here on, and time passes only once the card is full.
            const auto playUntil = [&](int centiseconds) {
                for (int step = qRound(now * 100); step <= centiseconds; ++step) {
                    now = step / 100.0;
                    for (int tries = 0; card.frames < (step + 6) * cardRate / 100 && tries < 5000; ++tries) {
                        QThread::msleep(1);
                    }
                }
            };
            player.play({});
            playUntil(50);
            player.seek(Seconds(60.56));
            for (int tries = 0; player.clockEvents().back().kind == ClockEvent::Kind::Seek && tries < 5000;
                 ++tries) {
                QThread::msleep(1);
            }
            playUntil(100);
        }
        QCOMPARE(card.onsets.size(), 11U);
        for (std::size_t index = 0; index < card.onsets.size(); ++index) {
            QCOMPARE(card.onsets[index], std::int64_t(index) * cardRate / 10);
        }
    }
};

HOLDLINE_TEST(PlayerTest)
#include "player_test.moc"
