#include "engine/audio/spectrogram.h"
#include "engine/audio/tempo/tap_tempo.h"
#include "engine/audio/tempo/transient.h"
#include "engine/demo/demo_song.h"
#include "tests/engine/audio/tempo/grooves.h"
#include "tests/support/test_registry.h"

using namespace holdline;
using namespace holdline::test;

class HandTimingTest : public QObject {
    Q_OBJECT

private slots:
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
        const auto audio = decodeAudio(sharedPath("songs/armygeddon.ogg")).buffer;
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

HOLDLINE_TEST(HandTimingTest)
#include "hand_timing_test.moc"
