#include "engine/audio/resampler.h"
#include "engine/demo/demo_song.h"
#include "tests/engine/audio/tempo/grooves.h"
#include "tests/support/song_truth.h"
#include "tests/support/test_registry.h"

using namespace holdline;
using namespace holdline::test;

namespace {

/// Empty if the best candidate is within 0.02 BPM and 10 ms, and the tempo is reported as steady.
QString missOf(const TempoEstimate& estimate, const SongTruth& truth)
{
    if (estimate.candidates.empty() || estimate.followed->map.changes.size() != 1) {
        return "no steady beat";
    }
    const TempoCandidate& best = estimate.candidates.front();
    const double error = truth.beatError(best.beat.value);
    const bool hit = std::abs(best.bpm - truth.bpm) <= 0.02 && std::abs(error) <= 10;
    return hit ? QString() : QString("%1 BPM for %2, %3 ms off").arg(best.bpm).arg(truth.bpm).arg(error);
}

} // namespace

class TempoDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void findsSynthesisedGrooves_data()
    {
        QTest::addColumn<Groove>("groove");
        QTest::addColumn<double>("bpm");
        QTest::addColumn<int>("beatsPerBar");
        QTest::newRow("slow rock") << rock << 96.4 << 4;
        QTest::newRow("rock") << rock << 143.21 << 4;
        QTest::newRow("punk") << rock << 197.0 << 4;
        QTest::newRow("house, bass and hats off the beat")
            << Groove{"kkkk", ".s.s", ".h.h.h.h", ".b.b.b.b"} << 124.0 << 4;
        QTest::newRow("drum and bass") << Groove{"k.s..ks.", "hhhhhhhh", "b..b...."} << 174.5 << 4;
        QTest::newRow("funk") << Groove{"k..ks..k..k.s...", "hhhhhhhhhhhhhhhh"} << 104.77 << 4;
        QTest::newRow("shuffle") << Groove{"k..s.kk..s..", "h.hh.hh.hh.h", "b.bb.bb.bb.b"} << 131.3 << 4;
        QTest::newRow("waltz") << Groove{"kss", "hhhhhh", "b.."} << 156.0 << 3;
        QTest::newRow("slow clicks") << Groove{"ssss"} << 75.0 << 4;
        QTest::newRow("fast clicks") << Groove{"ssss"} << 180.0 << 4;
    }

    void findsSynthesisedGrooves()
    {
        QFETCH(Groove, groove);
        QFETCH(double, bpm);
        QFETCH(int, beatsPerBar);
        AudioBuffer track = silence(32);
        playGroove(
            track, groove, 40, [&](double beat) { return 0.731 + beat * 60 / bpm; }, beatsPerBar);
        const TempoEstimate estimate = detectAll(track);
        QCOMPARE(missOf(estimate, {{}, bpm, 0.731}), "");
        QCOMPARE(estimate.followed->map.bars.back().beatsInBar, beatsPerBar);
    }

    void findsTheDemoWholeAndInPart()
    {
        const AudioBuffer music = demoMusic();
        const TempoEstimate whole = detectAll(music);
        QCOMPARE(missOf(whole, {{}, 128, 0}), "");
        QVERIFY(std::abs(whole.candidates.front().beat.value) < 0.003);
        QVERIFY(std::ranges::is_sorted(whole.candidates, std::greater(), &TempoCandidate::confidence));

        const TempoEstimate part = *detectTempo(music, Seconds(16), Seconds(24));
        QCOMPARE(missOf(part, {{}, 128, 0}), "");
        QVERIFY(part.candidates.front().beat > Seconds(15.9));
        for (const int sampleRate : {8000, 22050, 96000}) {
            QCOMPARE(missOf(*detectTempo(resample(music, sampleRate), Seconds(8), Seconds(30)), {{}, 128, 0}),
                     "");
        }
        for (const double stop : {0.0, 0.4, 0.6, 0.7, 0.85}) {
            QVERIFY(!detectTempo(music, Seconds(0), Seconds(20), [&](double done) { return done < stop; }));
        }
    }

    void findsRealSongsAtTheirOwnAndUnevenTempos()
    {
        SKIP_WITHOUT_SHARED();
        const auto songs = readSongTruths(sharedPath("songs"));
        QVERIFY(!songs.empty());
        QStringList misses;
        for (const SongTruth& song : songs) {
            const DecodedAudio decoded = decodeAudio(song.path);
            QCOMPARE(decoded.warning, "");
            AudioBuffer audio = *decoded.buffer;
            for (const double wanted : {1.0, (&song - songs.data()) % 2 == 0 ? 1.0713 : 0.9317}) {
                audio.sampleRate = static_cast<int>(decoded.buffer->sampleRate * wanted);
                const double speed = static_cast<double>(audio.sampleRate) / decoded.buffer->sampleRate;
                if (const QString miss = missOf(detectAll(audio), {{}, song.bpm * speed, song.beat / speed});
                    !miss.isEmpty()) {
                    misses << song.path + ": " + miss;
                }
            }
        }
        QCOMPARE(misses.join('\n'), "");
    }

    void findsNoBeatWhereThereIsNone()
    {
        std::mt19937 random(3);
        for (const double seconds : {0.0, 0.01, 1.6, 5.0, 20.0}) {
            AudioBuffer track = silence(seconds);
            QVERIFY(detectAll(track).followed == std::nullopt);
            std::ranges::generate(track.samples,
                                  [&] { return std::normal_distribution(0.0F, 0.2F)(random); });
            QVERIFY(detectAll(track).followed == std::nullopt);
        }
        for (const int pitch : {28, 45, 69}) {
            AudioBuffer drone = silence(15);
            synth::mixInto(drone, synth::tone({.decay = 1e6, .mellowing = 1e6}, pitch, 15), 0, 0.3);
            QVERIFY(detectAll(drone).followed == std::nullopt);
        }
        for (const int hits : {1, 2, 10, 30, 100, 300}) {
            AudioBuffer rain = silence(30);
            playGroove(rain, {"s"}, hits,
                       [&](double) { return std::uniform_real_distribution(0.0, 30.0)(random); });
            QVERIFY2(!detectAll(rain).followed, qPrintable(QString::number(hits)));
        }
    }

    void tellsWhereTheTempoChanges_data()
    {
        QTest::addColumn<double>("second");
        for (const double bpm : {100.0, 124.0, 150.0, 171.0}) {
            QTest::addRow("%g", bpm) << bpm;
        }
    }

    void tellsWhereTheTempoChanges()
    {
        QFETCH(double, second);
        AudioBuffer track = silence(64);
        playGroove(track, rock, 50,
                   [&](double beat) { return beat < 60 ? 1 + beat / 2 : 31 + (beat - 60) * 60 / second; });
        const TempoEstimate estimate = detectAll(track);
        QCOMPARE(estimate.followed->map.changes.size(), 2);
        QCOMPARE(estimate.sections.size(), 2);
        QCOMPARE(estimate.sections[0].bpm, 120);
        QCOMPARE(estimate.sections[1].bpm, second);
        QVERIFY(std::abs(estimate.sections[1].start.value - 31) < 0.01);
    }

    /// Only their first sound tells these grooves' beats from their off-beats.
    void aSongOpensOnABeatWithOrWithoutSilenceBeforeIt()
    {
        for (const Groove& groove : {Groove{"ssssssss"}, Groove{"k..k..k.", ".h.h.h.h"}}) {
            for (const double start : {0.0, 0.3}) {
                const MarkedMusic music =
                    playedGroove(groove, 12, [&](double beat) { return start + beat * 0.42; });
                QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.98);
            }
        }
    }

    void anOpeningWithNoBeatLeavesASteadySongOneTempo()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 3; ++round) {
            AudioBuffer track = silence(75);
            playGroove(track, {"b"}, 30, [&](double) { return between(random, 0, 14); });
            playGroove(track, rock, 32, [](double beat) { return 15 + beat * 60 / 131; });
            QCOMPARE(missOf(detectAll(track), {{}, 131, 15}), "");
        }
    }
};

HOLDLINE_TEST(TempoDetectorTest)
#include "tempo_detector_test.moc"
