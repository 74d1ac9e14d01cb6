#include "engine/audio/tempo/fewest_changes.h"
#include "engine/audio/tempo/map_mending.h"
#include "tests/engine/audio/tempo/grooves.h"
#include "tests/support/test_registry.h"

using namespace holdline;
using namespace holdline::test;

class BeatFollowerTest : public QObject {
    Q_OBJECT

private slots:
    void followsEveryKindOfBend()
    {
        const MarkedMusic steady = playedGroove({"k.s.kks.", "hhhhhhhh", "b......."}, 36,
                                                [](double beat) { return 0.4 + beat * 0.42; });
        for (const Bend bend : allBends) {
            const MarkedMusic music = bent(steady, bend, 7);
            const FollowedMap followed = detectAll(music.audio).followed.value();
            QVERIFY(scoreOf(followed.map, music.beats) > 0.98);
            QVERIFY(followed.confidence > 0.9);
            if (bend == Bend::Steps) {
                QCOMPARE(followed.map.changes.size(), 3);
            } else if (bend == Bend::Splice) {
                // Each splice is one odd beat, and is pointed out. The bars go on through it.
                QCOMPARE(followed.map.changes.size(), 7);
                QCOMPARE(followed.unsure.size(), 3);
                QCOMPARE(followed.map.bars.size(), 1);
                QVERIFY(std::abs(followed.map.timeOf(0).value - 0.4) < 0.01);
            }
        }
    }

    /// For a while its beats stay within 25 ms of one tempo, which players to a click might stray by.
    void aLullInADriftIsNotTakenForAClick()
    {
        const auto timeOf = [](double beat) {
            const double away = std::max(0.0, std::abs(beat - 100) - 32);
            return 1 + beat / 3 + 0.3 * (1 - std::cos(away / 12)) +
                   0.02 * std::exp(-std::pow((beat - 100) / 7, 2));
        };
        const MarkedMusic music = playedGroove(rock, 50, timeOf);
        QCOMPARE(scoreOf(detectAll(music.audio).followed.value().map, music.beats), 1);
    }

    /// A quarter of a beat lost or gained leaves every sixteenth on the old grid.
    void aSpliceOfWholeSixteenthsIsNotTakenForASteadySong()
    {
        SKIP_WITHOUT_SHARED();
        const MarkedMusic music = bent(sharedSong("christmas2024.mp3", 172, 5.929), Bend::Splice, 24);
        QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.95);
    }

    void aSpliceOfNearlyHalfABeatIsNotTakenForASteadySong()
    {
        SKIP_WITHOUT_SHARED();
        const MarkedMusic steady = sharedSong("Mecha-Tribe Assault.ogg", 180, 0.028);
        std::vector<double> speeds(120'000, 1);
        std::fill(&speeds[25'361], &speeds[25'695], 1.25);
        std::fill(&speeds[49'361], &speeds[49'695], 0.72);
        const MarkedMusic music = playedAt(steady, speeds);
        const BeatMap map = detectTempo(music.audio, Seconds(24.5), Seconds(74.5))->followed.value().map;
        for (const double time : std::span(music.beats).subspan(90, 120)) {
            QVERIFY(std::abs(map.offTheBeat(Seconds(time)).value) < 0.01);
        }
    }

    /// Four triplets pass for the sixteenths of a slower beat, and after a break any triplet may seem the
    /// first.
    void tripletsKeepTheirBeatThroughBreaks_data()
    {
        QTest::addColumn<Groove>("groove");
        QTest::addColumn<double>("period");
        QTest::newRow("triplets") << triplets << 0.5;
        QTest::newRow("shuffle") << Groove{"k..s.kk..s..", "h.hh.hh.hh.h", "b.bb.bb.bb.b"} << 0.46;
    }

    void tripletsKeepTheirBeatThroughBreaks()
    {
        QFETCH(const Groove, groove);
        QFETCH(const double, period);
        const MarkedMusic steady = playedGroove(groove, 36, [&](double beat) { return 0.4 + beat * period; });
        for (const Bend bend : {Bend::Slow, Bend::Splice}) {
            for (const unsigned seed : {1, 2}) {
                const MarkedMusic music = bent(steady, bend, seed);
                QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.98);
            }
        }
    }

    /// A grid of about 180 BPM passes within 20 ms of every triplet, before the cut and after it.
    void aFasterGridDoesNotHideACut()
    {
        for (const double gain : {0.25, -0.25}) {
            const MarkedMusic music = playedGroove(triplets, 36, [&](double beat) {
                return 0.4 + (beat + gain * std::clamp(beat - 60, 0.0, 1.0)) / 2;
            });
            const BeatMap map = detectAll(music.audio).followed.value().map;
            QCOMPARE(map.changes.size(), 3);
            QVERIFY(scoreOf(map, music.beats) > 0.98);
        }
    }

    void aShortSelectionKeepsToItsCutOrItsDrift()
    {
        const MarkedMusic cut = playedGroove(rock, 36, [](double beat) {
            return 0.4 + (beat + 0.35 * std::clamp(beat - 70, 0.0, 1.0)) * 0.4;
        });
        const MarkedMusic drifting =
            bent(playedGroove(rock, 36, [](double beat) { return 0.4 + beat * 0.4; }), Bend::Drift, 7);
        for (const MarkedMusic* music : {&cut, &drifting}) {
            for (const std::size_t beats : {8, 24}) {
                const auto heard = std::span(music->beats).subspan(71 - beats / 2, beats);
                const TimeSpan span{Seconds(heard.front()), Seconds(heard.back())};
                const FollowedMap followed = detectTempo(music->audio, span.from, span.to)->followed.value();
                for (const double time : heard) {
                    QVERIFY(std::abs(followed.map.offTheBeat(Seconds(time)).value) < 0.01);
                }
                QCOMPARE(followed.unsure.size(), music == &cut ? 1 : 0);
                QVERIFY(followed.map.changes.back().time < span.to);
            }
        }
    }

    void aSelectedPassageKeepsATempoOfItsOwn()
    {
        for (const double bpm : {95.0, 113.0, 128.0, 200.0}) {
            const double period = 60 / bpm;
            const MarkedMusic music = playedGroove(rock, 40, [&](double beat) {
                const double inside = std::clamp(beat - 72, 0.0, 16.0);
                return 0.4 + (beat - inside) * 60 / 170 + inside * period;
            });
            const BeatMap map = detectTempo(music.audio, Seconds(music.beats[72]), Seconds(music.beats[88]))
                                    ->followed.value()
                                    .map;
            QVERIFY2(std::abs(map.bpmAt(Seconds(music.beats[80])) - bpm) < 0.5,
                     qPrintable(QString::number(map.bpmAt(Seconds(music.beats[80])))));
        }
    }

    void aSilenceGainsNoBeatAndIsUnsure()
    {
        MarkedMusic music = playedGroove(rock, 28, swaying);
        std::fill_n(&music.audio.samples[2 * 22 * synth::sampleRate], 2 * 7 * synth::sampleRate, 0.0F);
        const TempoEstimate estimate = detectAll(music.audio);
        const FollowedMap& followed = estimate.followed.value();
        QCOMPARE(followed.map.beatNear(Seconds(music.beats[100])) -
                     followed.map.beatNear(Seconds(music.beats[10])),
                 90);
        QCOMPARE(followed.unsure.size(), 1);
        QVERIFY(followed.unsure[0].from < Seconds(25) && followed.unsure[0].to > Seconds(26));
        QVERIFY(followed.confidence < 0.95);
        // One steady tempo fits little of this, and says so.
        QVERIFY(estimate.drift && (estimate.candidates.empty() || estimate.candidates[0].confidence < 0.5));
    }

    void aPinMendsItsWholeStretchAndStaysPut()
    {
        const MarkedMusic music = playedGroove(rock, 28, swaying);
        const TempoEstimate estimate = detectAll(music.audio);
        MapMending mending(estimate.follower, estimate.followed.value(), FollowRequest::usualTolerance);
        mending.recount(0.5, 1);
        QVERIFY(mending.followAgain());
        QVERIFY(scoreOf(mending.followed().map, music.beats) < 0.05);

        const auto hasBeatAt = [&](Seconds time) {
            const BeatMap& map = mending.followed().map;
            return std::abs((map.timeOf(std::round(map.beatAt(time))) - time).value) < 2e-4;
        };
        const Seconds first(music.beats[50]);
        const Seconds second(music.beats[80] + 0.015);
        mending.pin(first);
        QVERIFY(mending.followAgain());
        QVERIFY(scoreOf(mending.followed().map, music.beats) > 0.98);
        mending.pin(second);
        QVERIFY(mending.followAgain());
        QVERIFY(hasBeatAt(first) && hasBeatAt(second));

        const std::size_t changes = mending.followed().map.changes.size();
        mending.setTolerance(Seconds(0.03));
        QVERIFY(mending.followAgain());
        QVERIFY(mending.followed().map.changes.size() < changes && hasBeatAt(first) && hasBeatAt(second));
    }

    void offBeatsAreUnsureUntilAPinSaysThatTheyAreMeant()
    {
        const MarkedMusic music = playedGroove(rock, 28, swaying);
        const TempoEstimate estimate = detectAll(music.audio);
        MapMending mending(estimate.follower, estimate.followed.value(), FollowRequest::usualTolerance);
        QVERIFY(mending.followed().unsure.empty());
        mending.recount(0.5, 1);
        QVERIFY(mending.followAgain());
        QCOMPARE(mending.followed().unsure.size(), 1);
        const TimeSpan marked = mending.followed().unsure[0];
        QVERIFY(marked.to - marked.from > music.audio.duration() * 0.9);
        mending.pin(mending.followed().map.timeOf(40));
        QVERIFY(mending.followAgain());
        QVERIFY(mending.followed().unsure.empty());
    }

    void aPinLeavesAllButItsStretchAsItWas()
    {
        const MarkedMusic steady = playedGroove(rock, 36, [](double beat) { return 0.4 + beat * 0.42; });
        for (const MarkedMusic& music :
             {steady, bent(steady, Bend::Drift, 7), bent(steady, Bend::Splice, 7)}) {
            const TempoEstimate estimate = detectAll(music.audio);
            MapMending mending(estimate.follower, estimate.followed.value(), FollowRequest::usualTolerance);
            // Some beats are pinned where they are, and some on a sound that is late or no beat at all.
            for (const auto& [beat, late] : {std::pair{20, 0.0}, {55, 0.015}, {90, 0.048}, {125, 0.002}}) {
                const BeatMap before = mending.followed().map;
                const Seconds pin = mending.pinPlaceFor(before.timeOf(beat) + Seconds(late));
                mending.pin(pin);
                QVERIFY(mending.followAgain());
                const BeatMap& map = mending.followed().map;
                QVERIFY(std::abs(map.offTheBeat(pin).value) < 2e-4);
                QVERIFY(late > 0.005 || map.changes.size() == before.changes.size());
                for (int other = 0; other < 140; ++other) {
                    QVERIFY((late > 0.005 && std::abs(other - beat) <= 8) ||
                            std::abs(map.offTheBeat(before.timeOf(other)).value) < 2e-4);
                }
            }
        }
    }

    void aPinWhereNothingIsHeardLeavesTheMusicBeforeIt()
    {
        MarkedMusic music = playedGroove(rock, 28, swaying);
        music.audio.samples.resize(music.audio.samples.size() + 2 * 10 * synth::sampleRate);
        const TempoEstimate estimate = detectAll(music.audio);
        const BeatMap& map = estimate.followed.value().map;
        MapMending mending(estimate.follower, *estimate.followed, FollowRequest::usualTolerance);
        mending.pin(map.timeOf(std::round(map.beatAt(music.audio.duration() - Seconds(3))) + 0.45));
        QVERIFY(mending.followAgain());
        for (const double time : std::span(music.beats).first(100)) {
            QVERIFY(std::abs(mending.followed().map.offTheBeat(Seconds(time)).value) < 0.01);
        }
    }

    void correctionsThatCancelOutGiveTheMapBack()
    {
        const MarkedMusic steady = playedGroove(rock, 36, [](double beat) { return 0.4 + beat * 0.42; });
        const MarkedMusic music = bent(steady, Bend::Splice, 7);
        const TempoEstimate estimate = detectAll(music.audio);
        MapMending mending(estimate.follower, estimate.followed.value(), FollowRequest::usualTolerance);
        const auto recountsGiveItBack = [&] {
            const BeatMap before = mending.followed().map;
            const auto changes = [&](double first, double step) {
                mending.recount(first, step);
                return mending.followAgain() && mending.followed().map != before;
            };
            return changes(0, 0.5) && !changes(0, 2) && changes(0, 2) && !changes(0, 0.5) &&
                   changes(0.5, 1) && !changes(0.5, 1);
        };
        QVERIFY(recountsGiveItBack());

        const Seconds pin(music.beats[50] + 0.015);
        mending.pin(pin);
        QVERIFY(mending.followAgain());
        QVERIFY(recountsGiveItBack());
        mending.unpin(pin);
        QVERIFY(mending.followAgain());
        QVERIFY(mending.followed().map == estimate.followed->map);
    }

    void aCutSongThatWasCountedDoubleIsHalvedInStep()
    {
        const MarkedMusic steady = playedGroove(rock, 36, [](double beat) { return 0.4 + beat * 0.5; });
        for (const unsigned seed : {1, 2, 3}) {
            const MarkedMusic music = bent(steady, Bend::Splice, seed);
            const TempoEstimate estimate = detectAll(music.audio);
            const BeatFollower& follower = *estimate.follower;
            const BeatMap doubled = estimate.followed.value().map.recounted(0, 0.5, follower.span());
            MapMending mending(estimate.follower, follower.follow({doubled}).value(),
                               FollowRequest::usualTolerance);
            mending.startBarAt(Seconds(music.beats[4]));
            mending.recount(0, 2);
            QVERIFY(mending.followAgain());
            QVERIFY(scoreOf(mending.followed().map, music.beats) > 0.98);
        }
    }

    void changesKeepEveryBeatWithinItsToleranceAndAreFew()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 40; ++round) {
            // Made from a known number of tempos, so that no more are needed.
            std::vector<tempo::BeatTarget> targets;
            const std::size_t tempos = 1 + random() % 6;
            double time = 0;
            for (std::size_t tempo = 0; tempo < tempos; ++tempo) {
                const double period = between(random, 0.4, 0.44);
                for (auto beats = 2 + random() % 20; beats > 0; --beats, time += period) {
                    targets.push_back({Seconds(time + between(random, -0.002, 0.002)), Seconds(0.005)});
                }
            }
            const BeatMap map{tempo::fewestChanges(targets), {{0, 4}}};
            QVERIFY(map.changes.size() <= tempos);
            for (std::size_t beat = 0; beat < targets.size(); ++beat) {
                QVERIFY(std::abs((map.timeOf(static_cast<double>(beat)) - targets[beat].time).value) <
                        0.005001);
            }
        }
    }
};

HOLDLINE_TEST(BeatFollowerTest)
#include "beat_follower_test.moc"
