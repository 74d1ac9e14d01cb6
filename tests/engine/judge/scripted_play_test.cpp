#include "engine/chart/census.h"
#include "engine/demo/demo_song.h"
#include "engine/judge/timing_errors.h"
#include "engine/packages/open_song.h"
#include "tests/engine/judge/scripted_player.h"
#include "tests/support/corpus.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"

using namespace holdline;

class ScriptedPlayTest : public QObject {
    Q_OBJECT

    static void verifyFullCombo(const Chart& chart, double rate)
    {
        const Judge judge = test::playScripted(chart, rate, {});
        for (const Judgement& judgement : judge.judgements()) {
            QVERIFY2(!judgement.missed,
                     qPrintable(QString("Missed %1 at %2 s")
                                    .arg(chart.profile().kindOf(*chart.find(judgement.note)).name.c_str())
                                    .arg(judgement.time.value)));
        }
        QVERIFY(judge.finished());
        QCOMPARE(judge.bestCombo(), takeCensus(chart).combo);
    }

    static std::optional<Seconds> suggestionFor(const Chart& chart, double rate, Seconds lateness)
    {
        return suggestInputOffset(summarise(errorsOf(test::playScripted(chart, rate, lateness).judgements())),
                                  {});
    }

private slots:
    void demo()
    {
        const Chart chart = demoSong().charts.front();
        for (const double rate : {1.0, 0.5, 2.0}) {
            verifyFullCombo(chart, rate);
            QCOMPARE(suggestionFor(chart, rate, Seconds(0.03))->value, 0.03);
            QCOMPARE(suggestionFor(chart, rate, Seconds(-0.02))->value, -0.02);
        }
    }

    void realCharts_data()
    {
        SKIP_WITHOUT_SHARED()
        QTest::addColumn<QString>("path");
        for (const char* folder : {"dancerail3", "malody", "mmws", "osu", "stepmania", "sus", "usc"}) {
            for (const QString& path : test::sharedFiles(QString("corpus/") + folder)) {
                if (songSuffixes().contains(QFileInfo(path).suffix()) && !test::isExpectedRefused(path)) {
                    QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
                }
            }
        }
    }

    void realCharts()
    {
        QFETCH(QString, path);
        Song song;
        QVERIFY_THROWS_NO_EXCEPTION(song = openSong(path).song);
        for (const Chart& chart : song.charts) {
            if (!chart.notes().empty()) {
                verifyFullCombo(chart, 1);
                QCOMPARE(suggestionFor(chart, 1, Seconds(0.03)).value_or(Seconds(0.03)).value, 0.03);
            }
        }
    }
};

HOLDLINE_TEST(ScriptedPlayTest)
#include "scripted_play_test.moc"
