#include "engine/audio/tempo/map_mending.h"
#include "tests/engine/audio/tempo/grooves.h"
#include "tests/support/test_registry.h"

using namespace holdline;
using namespace holdline::test;

namespace {

/// The drummer is loose, rushes, and catches himself every fourth bar.
MarkedMusic rushedGroove(std::mt19937& dice)
{
    MarkedMusic music = playedGroove({}, 32, swaying);
    playGroove(music.audio, rock, 32, [&](double beat) {
        return swaying(beat) - 0.004 * std::max(0.0, std::fmod(beat, 16) - 6) + between(dice, -0.014, 0.014);
    });
    return music;
}

void playOnEighths(AudioBuffer& track, const synth::Sound& sound, int firstBeat, int lastBeat, double late,
                   double gain)
{
    for (int eighth = 2 * firstBeat; eighth < 2 * lastBeat; ++eighth) {
        synth::mixInto(track, sound, swaying(eighth / 2.0) + late, gain);
    }
}

synth::Sound bassNote()
{
    return synth::tone({.decay = 0.02, .mellowing = 0.002}, 43, 0.05);
}

MarkedMusic rushedOverALoop(unsigned seed)
{
    std::mt19937 dice(seed);
    MarkedMusic music = rushedGroove(dice);
    playOnEighths(music.audio, bassNote(), 0, 128, 0, 0.15);
    return music;
}

double detectedScore(const MarkedMusic& music)
{
    return scoreOf(detectAll(music.audio).followed.value().map, music.beats);
}

} // namespace

class ClickTest : public QObject {
    Q_OBJECT

private slots:
    /// Here a few faint sounds come 20 ms before the kick.
    void theCommonestSoundsAreNotTakenForLateOnes()
    {
        SKIP_WITHOUT_SHARED();
        const MarkedMusic music = bent(sharedSong("circles.ogg", 184, 2.6078), Bend::Slow, 507);
        QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.98);
    }

    /// The drummer rushes, and catches himself every fourth bar. The bass keeps to the click.
    void everyPartOfACutSongGetsTheTempoOfItsClick()
    {
        const auto click = [](double beat) { return 0.4 + beat * 60 / 147.3; };
        MarkedMusic steady = playedGroove({"bbbbbbbb", "hhhhhhhh"}, 56, click);
        playGroove(steady.audio, {"ksks"}, 56,
                   [&](double beat) { return click(beat) - 0.0015 * std::fmod(beat, 16); });
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const MarkedMusic music = bent(steady, Bend::Splice, seed);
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
        const MarkedMusic music = bent(sharedSong("armygeddon.ogg", 170, 0.003), Bend::Slow, 63);
        QVERIFY(scoreOf(detectAll(music.audio).followed.value().map, music.beats) > 0.9);
    }

    void aLooselyPlayedSongInThreeTemposGetsThree()
    {
        SKIP_WITHOUT_SHARED();
        const MarkedMusic steady = sharedSong("armygeddon.ogg", 170, 0.003);
        std::vector<double> speeds(120'001, 1.0);
        for (const auto& [beat, speed] : {std::pair{101, 1.0492}, {202, 0.9315}}) {
            std::fill(speeds.begin() + std::lround(1000 * steady.beats[beat]), speeds.end(), speed);
        }
        const MarkedMusic music = playedAt(steady, speeds);
        const BeatMap map = detectAll(music.audio).followed.value().map;
        QCOMPARE(map.changes.size(), 3);
        QVERIFY(scoreOf(map, music.beats) > 0.95);
    }

    void aSequencedPartKeepsTimeUnderLoosePlayers()
    {
        for (unsigned seed = 1; seed <= 3; ++seed) {
            QVERIFY(detectedScore(rushedOverALoop(seed)) > 0.97);
        }
    }

    /// Its bass is sequenced, and its drummer rushes by up to 60 ms.
    void aRealBandOverASequencedBassIsFollowedThroughDriftAndCuts()
    {
        SKIP_WITHOUT_SHARED();
        const MarkedMusic steady = sharedSong("armygeddon.ogg", 170, 0.003);
        QVERIFY(detectedScore(bent(steady, Bend::Drift, 5)) > 0.85);
        QVERIFY(detectedScore(bent(steady, Bend::Splice, 5)) > 0.95);
    }

    void whereALoopRestsTheMapIsUnsure()
    {
        std::mt19937 dice(1);
        MarkedMusic music = rushedGroove(dice);
        playOnEighths(music.audio, bassNote(), 0, 96, 0, 0.15);
        const FollowedMap followed = detectAll(music.audio).followed.value();
        QCOMPARE(followed.unsure.size(), 1);
        QVERIFY(followed.unsure[0].from > Seconds(music.beats[92]));
        QVERIFY(followed.unsure[0].from < Seconds(music.beats[108]) &&
                followed.unsure[0].to > Seconds(music.beats[120]));
    }

    void aHeldNoteIsNotTakenForALoop()
    {
        std::mt19937 dice(2);
        const MarkedMusic band = rushedGroove(dice);
        const BeatMap alone = detectAll(band.audio).followed.value().map;
        for (const int pitch : {28, 33, 45}) {
            AudioBuffer track = band.audio;
            synth::mixInto(track, synth::tone({.decay = 1e6, .mellowing = 1e6}, pitch, 60), 0, 0.05);
            const BeatMap map = detectAll(track).followed.value().map;
            for (int beat = 8; beat < 120; ++beat) {
                const Seconds time = alone.timeOf(beat);
                QVERIFY(std::abs((map.timeOf(std::round(map.beatAt(time))) - time).value) < 0.025);
            }
        }
    }

    void aPinMovesTheBeatsAlongALoop()
    {
        const MarkedMusic music = rushedOverALoop(1);
        const TempoEstimate estimate = detectAll(music.audio);
        MapMending mending(estimate.follower, estimate.followed.value(), FollowRequest::usualTolerance);
        mending.recount(0.5, 1);
        QVERIFY(mending.followAgain());
        QVERIFY(scoreOf(mending.followed().map, music.beats) < 0.05);
        mending.pin(Seconds(music.beats[50]));
        QVERIFY(mending.followAgain());
        QVERIFY(scoreOf(mending.followed().map, music.beats) > 0.97);
    }

    void theSearchForALoopCanBeCancelled()
    {
        const AudioBuffer audio = rushedOverALoop(1).audio;
        for (const double stop : {0.9, 0.93}) {
            QVERIFY(
                !detectTempo(audio, Seconds(0), audio.duration(), [&](double done) { return done < stop; }));
        }
    }

    void aLateInstrumentDoesNotDragTheBeatWhereItPlaysAlone()
    {
        MarkedMusic music = playedGroove({}, 40, swaying);
        for (const int firstBeat : {0, 96}) {
            playGroove(music.audio, {"ksks"}, 16, [&](double beat) { return swaying(firstBeat + beat); });
        }
        playGroove(music.audio, {"hhhhhhhh"}, 40, [](double beat) { return swaying(beat) + 0.016; });
        QVERIFY(detectedScore(music) > 0.95);
    }

    void aLateEndingKeepsTheBeatUnlessTheSameSoundsComeLate()
    {
        constexpr double late = 0.02;
        MarkedMusic ending = playedGroove({}, 48, swaying);
        playGroove(ending.audio, rock, 36, swaying);
        MarkedMusic edited = ending;
        playOnEighths(ending.audio, synth::tone({.decay = 0.03}, 81, 0.1), 144, 192, late, 0.2);
        QVERIFY(detectedScore(ending) > 0.98);

        playGroove(edited.audio, rock, 12, [](double beat) { return swaying(144 + beat) + late; });
        for (double& beat : std::span(edited.beats).subspan(144)) {
            beat += late;
        }
        QVERIFY(detectedScore(edited) > 0.97);
    }

    void aPinInTheSilenceAfterALateEndingLeavesItOnTheBeat()
    {
        MarkedMusic music = playedGroove({}, 48, swaying);
        playGroove(music.audio, rock, 36, swaying);
        playOnEighths(music.audio, synth::tone({.decay = 0.03}, 81, 0.1), 144, 192, 0.02, 0.2);
        music.audio.samples.resize(music.audio.samples.size() + 2 * 6 * synth::sampleRate);
        const TempoEstimate estimate = detectAll(music.audio);
        const BeatMap& map = estimate.followed.value().map;
        MapMending mending(estimate.follower, *estimate.followed, FollowRequest::usualTolerance);
        mending.pin(map.timeOf(std::round(map.beatAt(Seconds(music.beats.back()))) + 9.1));
        QVERIFY(mending.followAgain());
        QVERIFY(scoreOf(mending.followed().map, music.beats) > 0.97);
    }
};

HOLDLINE_TEST(ClickTest)
#include "click_test.moc"
