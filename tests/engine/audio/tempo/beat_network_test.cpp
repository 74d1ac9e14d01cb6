#include "engine/audio/tempo/beat_network.h"
#include "engine/demo/demo_song.h"
#include "tests/support/test_registry.h"

using namespace holdline;

class BeatNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void hearsBeatsAndBarsAtAnyVolume()
    {
        AudioBuffer music = demoMusic();
        const auto oddsOf = [&] {
            const auto goOn = [](double) { return true; };
            return *tempo::hearBeats(*tempo::measureSpectra(music, Seconds(0), Seconds(30), goOn), goOn);
        };
        const tempo::BeatOdds loud = oddsOf();
        const double period = tempo::Spectra::frameRate * 60 / 128;
        QVERIFY(tempo::meanOnGrid(loud.beat, period, 0) > 0.6);
        for (const double place : {0.25, 0.5, 0.75}) {
            QVERIFY(tempo::meanOnGrid(loud.beat, period, place * period) < 0.1);
            QVERIFY(tempo::meanOnGrid(loud.barStart, 4 * period, 4 * place * period) <
                    tempo::meanOnGrid(loud.barStart, 4 * period, 0) / 2);
        }

        std::ranges::transform(music.samples, music.samples.begin(),
                               [](float sample) { return sample / 10; });
        const tempo::BeatOdds quiet = oddsOf();
        QVERIFY(std::ranges::equal(loud.beat, quiet.beat,
                                   [](float one, float other) { return std::abs(one - other) < 0.05; }));
    }
};

HOLDLINE_TEST(BeatNetworkTest)
#include "beat_network_test.moc"
