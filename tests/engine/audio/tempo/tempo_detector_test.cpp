#include "engine/audio/decoder.h"
#include "engine/audio/resampler.h"
#include "engine/audio/spectrogram.h"
#include "engine/audio/tempo/fewest_changes.h"
#include "engine/audio/tempo/map_mending.h"
#include "engine/audio/tempo/tap_tempo.h"
#include "engine/audio/tempo/tempo_detector.h"
#include "engine/audio/tempo/transient.h"
#include "engine/demo/demo_song.h"
#include "engine/demo/synth.h"
#include "tests/support/bent_music.h"
#include "tests/support/paths.h"
#include "tests/support/song_truth.h"
#include "tests/support/test_registry.h"

#include <random>

using namespace holdline;

namespace {

/// One bar, in equal steps: k kick, s snare, h hi-hat, b bass note. Each string is a player.
using Groove = QStringList;

const Groove rock{"k.s.kks.", "hhhhhhhh"};

AudioBuffer silence(double seconds)
{
    return {synth::sampleRate, std::vector<float>(2 * std::lround(seconds * synth::sampleRate))};
}

/// `timeOf` gives the time of each beat.
void playGroove(AudioBuffer& track, const Groove& groove, int bars,
                const std::function<double(double)>& timeOf, int beatsPerBar = 4)
{
    const synth::Sound kick = synth::kick();
    const synth::Sound snare = synth::snare();
    const synth::Sound hat = synth::cymbal(0.02);
    for (int bar = 0; bar < bars; ++bar) {
        const synth::Sound bass = synth::tone({.decay = 0.3, .mellowing = 0.1}, 40 + bar * 5 % 12, 0.15);
        for (const QString& player : groove) {
            for (int step = 0; step < player.size(); ++step) {
                const double time = timeOf(beatsPerBar * (bar + static_cast<double>(step) / player.size()));
                switch (player[step].unicode()) {
                case 'k':
                    synth::mixInto(track, kick, time, 0.5);
                    break;
                case 's':
                    synth::mixInto(track, snare, time, 0.3);
                    break;
                case 'h':
                    synth::mixInto(track, hat, time, 0.08);
                    break;
                case 'b':
                    synth::mixInto(track, bass, time, 0.2);
                    break;
                default:
                    break;
                }
            }
        }
    }
}

TempoEstimate detectAll(const AudioBuffer& audio)
{
    return *detectTempo(audio, Seconds(0), audio.duration());
}

/// Empty if the best candidate is within 0.02 BPM and 10 ms, and the tempo is reported as steady.
QString missOf(const TempoEstimate& estimate, const test::SongTruth& truth)
{
    if (estimate.candidates.empty() || estimate.followed->map.changes.size() != 1) {
        return "no steady beat";
    }
    const TempoCandidate& best = estimate.candidates.front();
    const double error = truth.beatError(best.beat.value);
    const bool hit = std::abs(best.bpm - truth.bpm) <= 0.02 && std::abs(error) <= 10;
    return hit ? QString() : QString("%1 BPM for %2, %3 ms off").arg(best.bpm).arg(truth.bpm).arg(error);
}

/// The F-score of a map against the true beats, within 10 ms.
double scoreOf(const BeatMap& map, const std::vector<double>& truth)
{
    std::vector<double> beats;
    for (const Seconds time : map.beatsBetween(Seconds(0), Seconds(truth.back() + 0.05))) {
        beats.push_back(time.value);
    }
    return test::beatScore(beats, truth, 0.01);
}

test::MarkedMusic playedGroove(const Groove& groove, int bars, const std::function<double(double)>& timeOf)
{
    test::MarkedMusic music{silence(timeOf(4 * bars)), {}};
    playGroove(music.audio, groove, bars, timeOf);
    for (int beat = 0; beat < 4 * bars; ++beat) {
        music.beats.push_back(timeOf(beat));
    }
    return music;
}

test::MarkedMusic sharedSong(const QString& name, double bpm, double beat)
{
    return test::steadyMusic(*decodeAudio(test::sharedPath("songs/" + name)).buffer, bpm, beat);
}

double swaying(double beat)
{
    return 0.5 + beat / 2.2 + 0.2 * (1 - std::cos(beat / 15));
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
        const auto songs = test::readSongTruths(test::sharedPath("songs"));
        QVERIFY(!songs.empty());
        QStringList misses;
        for (const test::SongTruth& song : songs) {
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

    void followsEveryKindOfBend()
    {
        const test::MarkedMusic steady = playedGroove({"k.s.kks.", "hhhhhhhh", "b......."}, 36,
                                                      [](double beat) { return 0.4 + beat * 0.42; });
        for (const test::Bend bend : test::allBends) {
            const test::MarkedMusic music = test::bent(steady, bend, 7);
            const FollowedMap followed = detectAll(music.audio).followed.value();
            QVERIFY(scoreOf(followed.map, music.beats) > 0.98);
            QVERIFY(followed.confidence > 0.9);
            if (bend == test::Bend::Steps) {
                QCOMPARE(followed.map.changes.size(), 3);
            } else if (bend == test::Bend::Splice) {
                // Each splice is one odd beat, and is pointed out. The bars go on through it.
                QCOMPARE(followed.map.changes.size(), 7);
                QCOMPARE(followed.unsure.size(), 3);
                QCOMPARE(followed.map.bars.size(), 1);
                QVERIFY(std::abs(followed.map.timeOf(0).value - 0.4) < 0.01);
            }
        }
    }

    /// A quarter of a beat lost or gained leaves every sixteenth on the old grid.
    void aSpliceOfWholeSixteenthsIsNotTakenForASteadySong()
    {
        SKIP_WITHOUT_SHARED();
        const test::MarkedMusic music =
            test::bent(sharedSong("christmas2024.mp3", 172, 5.929), test::Bend::Splice, 24);
        QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.95);
    }

    /// The drummer rushes, and catches himself every fourth bar. The bass keeps to the click.
    void everyPartOfACutSongGetsTheTempoOfItsClick()
    {
        const auto click = [](double beat) { return 0.4 + beat * 60 / 147.3; };
        test::MarkedMusic steady = playedGroove({"bbbbbbbb", "hhhhhhhh"}, 56, click);
        playGroove(steady.audio, {"ksks"}, 56,
                   [&](double beat) { return click(beat) - 0.0015 * std::fmod(beat, 16); });
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const test::MarkedMusic music = test::bent(steady, test::Bend::Splice, seed);
            const BeatMap map = detectAll(music.audio).followed.value().map;
            QVERIFY(scoreOf(map, music.beats) > 0.97);
            const double bpm = map.bpmAt(Seconds(music.beats[25]));
            QVERIFY(std::abs(bpm - 147.3) <= 0.02);
            for (const std::size_t beat : {85, 140, 200}) {
                QCOMPARE(map.bpmAt(Seconds(music.beats[beat])), bpm);
            }
        }
    }

    /// Its busy sixteenths lie near some steady grid all the time.
    void aLooselyPlayedSongThatSlowsIsNotTakenForASteadyOne()
    {
        SKIP_WITHOUT_SHARED();
        const test::MarkedMusic music =
            test::bent(sharedSong("armygeddon.ogg", 170, 0.003), test::Bend::Slow, 63);
        QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.75);
    }

    void aLooselyPlayedSongInThreeTemposGetsThree()
    {
        SKIP_WITHOUT_SHARED();
        const test::MarkedMusic steady = sharedSong("armygeddon.ogg", 170, 0.003);
        std::vector<double> speeds(120'001, 1.0);
        for (const auto& [beat, speed] : {std::pair{101, 1.0492}, {202, 0.9315}}) {
            std::fill(speeds.begin() + std::lround(1000 * steady.beats[beat]), speeds.end(), speed);
        }
        const test::MarkedMusic music = test::playedAt(steady, speeds);
        const BeatMap map = detectAll(music.audio).followed.value().map;
        QCOMPARE(map.changes.size(), 3);
        QVERIFY(scoreOf(map, music.beats) > 0.95);
    }

    void anOpeningWithNoBeatLeavesASteadySongOneTempo()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 3; ++round) {
            AudioBuffer track = silence(75);
            playGroove(track, {"b"}, 30, [&](double) { return test::between(random, 0, 14); });
            playGroove(track, rock, 32, [](double beat) { return 15 + beat * 60 / 131; });
            QCOMPARE(missOf(detectAll(track), {{}, 131, 15}), "");
        }
    }

    void aSilenceGainsNoBeatAndIsUnsure()
    {
        test::MarkedMusic music = playedGroove(rock, 28, swaying);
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
        const test::MarkedMusic music = playedGroove(rock, 28, swaying);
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

    void changesKeepEveryBeatWithinItsToleranceAndAreFew()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 40; ++round) {
            // Made from a known number of tempos, so that no more are needed.
            std::vector<tempo::BeatTarget> targets;
            const std::size_t tempos = 1 + random() % 6;
            double time = 0;
            for (std::size_t tempo = 0; tempo < tempos; ++tempo) {
                const double period = test::between(random, 0.4, 0.44);
                for (auto beats = 2 + random() % 20; beats > 0; --beats, time += period) {
                    targets.push_back({Seconds(time + test::between(random, -0.002, 0.002)), Seconds(0.005)});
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

    void tapsGiveATempoDespiteSlips()
    {
        std::mt19937 random(4);
        TapTempo tapper;
        tapper.tap(Seconds(1));
        QVERIFY(!tapper.result());
        for (int beat = 0; beat < 32; ++beat) {
            const Seconds time(10 + beat * 60 / 137.0 + std::normal_distribution(0.0, 0.02)(random));
            if (beat != 9) {
                tapper.tap(time);
                tapper.tap(time + Seconds(0.03));
            }
        }
        QCOMPARE(tapper.result()->taps, 31);
        QCOMPARE(tapper.result()->bpm, 137);
        QVERIFY(std::abs(tapper.result()->beat.value - 10) < 0.01);

        for (int beat = 0; beat < 8; ++beat) {
            tapper.tap(Seconds(beat * 60 / 93.4));
        }
        QCOMPARE(tapper.result()->bpm, 93.4);
    }

    void transientsAreFoundToTheMillisecond()
    {
        const AudioBuffer music = demoMusic();
        for (int beat = 16; beat < 28; ++beat) {
            const Seconds truth(beat * 60 / 128.0);
            const auto found =
                nearestTransient(music, truth + Seconds(beat % 2 ? 0.03 : -0.04), Seconds(0.06));
            QVERIFY(std::abs((found.value() - truth).value) < 0.001);
        }
        QVERIFY(!nearestTransient(silence(1), Seconds(0.5), Seconds(0.06)));
        QVERIFY(!nearestTransient(music, Seconds(-5), Seconds(0.06)));
        QVERIFY(!nearestTransient(music, Seconds(500), Seconds(0.06)));
    }

    void attacksAreFoundInALoudMix()
    {
        SKIP_WITHOUT_SHARED();
        const auto audio = decodeAudio(test::sharedPath("songs/armygeddon.ogg")).buffer;
        int answered = 0;
        int found = 0;
        for (int beat = 40; beat < 140; ++beat) {
            const Seconds played(0.003 + beat * 60 / 170.0);
            const auto attack = nearestTransient(*audio, played + Seconds(0.02), Seconds(0.08));
            answered += attack ? 1 : 0;
            found += attack && std::abs((*attack - played).value) < 0.03 ? 1 : 0;
        }
        qInfo("Of 100 clicks, %d find a sound, and %d the one on the beat", answered, found);
        // This drummer is up to 25 ms off the click, and the guitars play sixteenths 88 ms apart.
        QVERIFY(answered >= 95 && found >= 70);
    }

    void spectrogramShowsAToneAtItsPitchAndTime()
    {
        AudioBuffer track = silence(3);
        synth::mixInto(track, synth::tone({.mellowing = 0.001}, 93, 1), 1, 0.02);
        Spectrogram spectrogram(std::make_shared<AudioBuffer>(track));
        std::array<std::uint8_t, Spectrogram::columns> levels{};
        spectrogram.line(Seconds(1.5), Seconds(1.51), levels);
        const auto column = static_cast<double>(std::ranges::max_element(levels) - levels.begin());
        QVERIFY(std::abs(Spectrogram::frequencyAt(column + 0.5) - 1760) < 45);
        for (const double time : {-9.0, 0.95, 9.0}) {
            spectrogram.line(Seconds(time), Seconds(time + 0.01), levels);
            QCOMPARE(std::ranges::max(levels), 0);
        }
    }
};

HOLDLINE_TEST(TempoDetectorTest)
#include "tempo_detector_test.moc"
