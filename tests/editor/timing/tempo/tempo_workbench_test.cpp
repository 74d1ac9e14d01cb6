#include "editor/document/song_audio.h"
#include "editor/plots/plot.h"
#include "editor/timeline/timeline_widget.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "editor/transport/transport.h"
#include "engine/audio/encoder.h"
#include "engine/demo/synth.h"
#include "engine/files/file_io.h"
#include "engine/game/profiles.h"
#include "tests/support/test_registry.h"
#include "tests/window_support/editor_window.h"

#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace holdline;
using test::EditorWindow;

namespace {

/// A new song whose music has a drum on every beat, from 0.3 s on, and a hi-hat between.
Song drummedSong(const QString& path, const std::vector<std::pair<double, int>>& temposAndBeats)
{
    AudioBuffer track{synth::sampleRate, {}};
    const std::array drums{synth::kick(), synth::snare()};
    const synth::Sound hat = synth::cymbal(0.02);
    double time = 0.3;
    for (const auto& [bpm, beats] : temposAndBeats) {
        track.samples.resize(2 * std::lround((time + beats * 60 / bpm) * synth::sampleRate));
        for (int beat = 0; beat < beats; ++beat, time += 60 / bpm) {
            synth::mixInto(track, drums[beat % 2], time, 0.5);
            synth::mixInto(track, hat, time, 0.08);
            synth::mixInto(track, hat, time + 30 / bpm, 0.08);
        }
    }
    writeFile(path, encodeAudio(track, AudioEncoding::Wav));
    return {{.audio = path.toStdString()}, {newChart(findProfile("dancerail3"))}};
}

void clickTempoButton(EditorWindow& editor, const QString& id)
{
    QTest::mouseClick(editor.find<QAbstractButton>("tempo." + id), Qt::LeftButton);
}

void typeTempo(EditorWindow& editor, const QString& field, const QString& text)
{
    auto* box = editor.find<QDoubleSpinBox>(field);
    box->selectAll();
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
}

double chartBpm(EditorWindow& editor, int beat = 0)
{
    return editor.chart().timing().tempo().bpmAt(oneBeat * beat);
}

/// Where a row of the stacked view first gets loud, in ms from its beat. A negative row counts from the top.
double stackEdge(const Plot& plot, int row)
{
    if (!plot.figure().map) {
        return HUGE_VAL;
    }
    const PlotMap& map = *plot.figure().map;
    const auto first = map.values.begin() + (row < 0 ? map.rows + row : row) * map.columns;
    const auto loud =
        std::find_if(first + map.columns / 8, first + map.columns, [](double level) { return level > 0.5; });
    return map.origin.x() + static_cast<double>(loud - first) * map.cellSize.x();
}

QPoint pointAtTime(const TimelineWidget& timeline, double seconds)
{
    return QPointF(timeline.view().field().center().x(), timeline.view().yOf(Seconds(seconds))).toPoint();
}

bool beatIsAt(EditorWindow& editor, int beat, double seconds)
{
    return std::abs(editor.chart().timeAt(oneBeat * beat).value - seconds) < 0.001;
}

} // namespace

class TempoWorkbenchTest : public QObject {
    Q_OBJECT

    /// In milliseconds: enough for a sanitized build on a busy machine.
    static constexpr int detectionPatience = 60'000;

    QTemporaryDir m_folder;
    Song m_song = drummedSong(m_folder.filePath("150.wav"), {{150, 48}});

private slots:
    void aNewSongIsOfferedDetectionAndTheGridAppliesInOneStep()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(!editor.workspace().notices().textOf("tempo").isEmpty());
        QTest::mouseClick(editor.workspace().notices().findChild<QPushButton*>(), Qt::LeftButton);
        const auto& trial = editor.workspace().findChild<TempoWorkbench*>()->trial();
        QTRY_VERIFY_WITH_TIMEOUT(trial.has_value(), detectionPatience);
        QCOMPARE(trial->map.changes[0].bpm, 150);

        auto* list = editor.find<QTreeWidget>("tempoCandidates");
        QVERIFY(list->isVisible());
        editor.press("<");
        QCOMPARE(trial->map.changes[0].bpm, 75);
        editor.press(">");
        const Seconds found = trial->map.timeOf(0);
        editor.press("/");
        QCOMPARE((trial->map.timeOf(0) - found).value, 0.2);
        QVERIFY(!editor.document().isModified());

        clickTempoButton(editor, "discard");
        QVERIFY(!trial);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        editor.workspace().playhead().seek(Seconds(4.4));
        editor.press("\\");
        clickTempoButton(editor, "listen");
        QVERIFY(editor.workspace().playhead().isPlaying());
        editor.press("Ctrl+Return");
        QCOMPARE(chartBpm(editor), 150);
        QVERIFY(!list->isVisible()); // The detection had opened the panel.
        QVERIFY(std::abs(editor.chart().info().offset.value - 1.1) < 0.004);
        QVERIFY(editor.workspace().notices().textOf("tempo").isEmpty());
        editor.press("Ctrl+Z");
        QVERIFY(editor.chart() == m_song.charts[0]);
    }

    void detectionCanBeCancelledAndSaysWhenThereIsNoBeat()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        const auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        QVERIFY(editor.trigger("tempo.detect"));
        QVERIFY(editor.trigger("tempo.cancel"));
        QVERIFY(editor.trigger("tempo.detect"));
        QTest::keyClick(editor.find<TimelineWidget>(), Qt::Key_Escape);
        QTest::qWait(200);
        QVERIFY(!workbench->estimate() && !workbench->isDetecting());

        editor.window().transport().listening().set(&Listening::loopRange,
                                                    LoopRange{oneBeat * 200, oneBeat * 240});
        editor.press("Ctrl+Shift+T");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("tempoStatus")->text().startsWith("No beat"),
                                 detectionPatience);
    }

    void aChangeOfTempoIsToldAndCanBeAppliedWholeOrBySelection()
    {
        EditorWindow editor(drummedSong(m_folder.filePath("two.wav"), {{130, 56}, {160, 64}}));
        QTRY_VERIFY(editor.workspace().audio().buffer());
        editor.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("tempoStatus")->text().contains("BPM changes: 1."),
                                 detectionPatience);
        clickTempoButton(editor, "apply");
        const auto isOnBeat = [&](double time) {
            return std::abs(std::remainder(toBeats(editor.chart().tickAt(Seconds(time))), 1.0)) < 0.015;
        };
        const double late = 0.3 + 56 * 60 / 130.0 + 60 * 60 / 160.0;
        QVERIFY(isOnBeat(0.3 + 50 * 60 / 130.0) && isOnBeat(late));

        editor.press("Ctrl+Z");
        editor.window().transport().listening().set(&Listening::loopRange,
                                                    LoopRange{oneBeat * 60, oneBeat * 90});
        editor.press("Ctrl+Shift+T");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QPushButton>("tempo.apply")->isEnabled(), detectionPatience);
        clickTempoButton(editor, "apply");
        QCOMPARE(chartBpm(editor, 50), 120);
        QCOMPARE(chartBpm(editor, 70), 160);
        QVERIFY(isOnBeat(0.3 + 56 * 60 / 130.0 + 30 * 60 / 160.0));
        QCOMPARE(editor.chart().timing().tempo().bpmAt(editor.chart().tickAt(Seconds(late))), 120);
    }

    void oneClickMendsTheMapAndAnotherGoesToWhereItIsUnsure()
    {
        EditorWindow editor(drummedSong(m_folder.filePath("cut.wav"), {{140, 32}, {110, 1}, {140, 32}}));
        QTRY_VERIFY(editor.workspace().audio().buffer());
        const auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        const auto settles = [&] {
            return QTest::qWaitFor([&] { return workbench->trial() && !workbench->isDetecting(); },
                                   detectionPatience);
        };
        const auto distanceAt = [&](double time) {
            return std::abs(workbench->trial()->beatNear(Seconds(time)).value - time);
        };
        editor.press("Ctrl+T");
        QVERIFY(settles());
        const double splice = 0.3 + 32 * 60 / 140.0;
        clickTempoButton(editor, "nextUnsure");
        const Seconds unsure = editor.workspace().playhead().position();
        QVERIFY(std::abs(unsure.value - splice) < 1);
        editor.workspace().playhead().seek(Seconds(0));
        Plot* plot = editor.find<Plot>("stack");
        QTRY_COMPARE(plot->figure().series.size(), 2);
        QTest::mouseClick(plot, Qt::LeftButton, {},
                          plot->toPixel({0, plot->figure().series[1].points[0].y()}).toPoint());
        QCOMPARE(editor.workspace().playhead().position(), unsure);

        // A pin on an off-beat after the splice takes all that follows with it, and nothing before.
        editor.press("Ctrl+Return");
        const double offBeat = splice + 60 / 110.0 + 10.5 * 60 / 140.0;
        auto* timeline = editor.find<TimelineWidget>();
        editor.workspace().playhead().seek(Seconds(offBeat));
        editor.press("P");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, offBeat + 0.02));
        QVERIFY(settles());
        QVERIFY(distanceAt(offBeat + 15 * 60 / 140.0) < 0.01 && distanceAt(0.3 + 10 * 60 / 140.0) < 0.01);
        QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, offBeat));
        QVERIFY(settles());
        QVERIFY(distanceAt(offBeat) > 0.2);
    }

    void undoTakesBackChangesOnTrialInTurnWithEdits()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        const auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        const auto& trial = workbench->trial();
        editor.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(trial.has_value(), detectionPatience);
        editor.press("<");
        editor.document().edit("Add", [](Draft& draft) { draft.add(Note{.tick = oneBeat}); });
        editor.press("<");
        const auto stateAfter = [&](const char* keys) {
            editor.press(keys);
            return QString("%1 BPM, %2 notes")
                .arg(trial ? trial->map.changes[0].bpm : 0)
                .arg(editor.chart().notes().size());
        };
        QCOMPARE(stateAfter("Ctrl+Z"), "75 BPM, 1 notes");
        QCOMPARE(stateAfter("Ctrl+Z"), "75 BPM, 0 notes");
        QCOMPARE(stateAfter("Ctrl+Z"), "150 BPM, 0 notes");
        QCOMPARE(stateAfter("Ctrl+Z"), "0 BPM, 0 notes");
        QCOMPARE(stateAfter("Ctrl+Y"), "150 BPM, 0 notes");
        QCOMPARE(stateAfter("Ctrl+Y"), "75 BPM, 0 notes");
        QCOMPARE(stateAfter("Ctrl+Y"), "75 BPM, 1 notes");
        QCOMPARE(stateAfter("Ctrl+Y"), "37.5 BPM, 1 notes");
    }

    void aPinThatIsUndoneOrDiscardedLeavesTheAppliedGrid()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        const auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        editor.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(workbench->trial().has_value(), detectionPatience);
        editor.press("Ctrl+Return");
        editor.press("P");
        auto* timeline = editor.find<TimelineWidget>();
        for (const char* command : {"edit.undo", "tempo.discard"}) {
            QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, 0.7));
            QTRY_VERIFY_WITH_TIMEOUT(workbench->trial().has_value(), detectionPatience);
            QCOMPARE(workbench->mending()->pins().size(), 1);
            QVERIFY(editor.trigger(command));
            QVERIFY(!workbench->trial() && workbench->mending()->pins().empty());
            QCOMPARE(chartBpm(editor), 150);
        }
    }

    void undoBringsBackThePinsThatANewDetectionReplaced()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        const auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        const auto pinsOnceSettled = [&] {
            const bool settles = QTest::qWaitFor(
                [&] { return workbench->trial() && !workbench->isDetecting(); }, detectionPatience);
            return settles ? std::ssize(workbench->mending()->pins()) : -1;
        };
        editor.press("Ctrl+T");
        QCOMPARE(pinsOnceSettled(), 0);
        editor.press("P");
        auto* timeline = editor.find<TimelineWidget>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, 0.7));
        QCOMPARE(pinsOnceSettled(), 1);
        editor.press("Ctrl+T");
        QCOMPARE(pinsOnceSettled(), 0);
        editor.press("Ctrl+Z");
        QCOMPARE(pinsOnceSettled(), 1);
    }

    void closingAsksAboutTheGridOnTrial()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        editor.workspace().findChild<TempoWorkbench*>()->setTrial(
            TrialGrid{BeatMap::steady(150, Seconds(0.3))});
        test::onNextDialog(this, [&](QDialog& aboutTrial) {
            test::onNextDialog(this,
                               [](QDialog& aboutSaving) { QTest::keyClick(&aboutSaving, Qt::Key_Escape); });
            QTest::keyClick(&aboutTrial, Qt::Key_Return);
        });
        QVERIFY(!editor.workspace().mayClose());
        QCOMPARE(chartBpm(editor), 150);
    }

    void correctionsKeepNotesOnBeatsOrSeconds()
    {
        Song song = m_song;
        const NoteId note = song.charts[0].put({.tick = oneBeat * 8});
        EditorWindow editor(song);
        editor.press(">");
        QCOMPARE(chartBpm(editor), 240);
        QCOMPARE(toBeats(editor.chart().find(note)->tick), 8);
        editor.press("Ctrl+Z");

        QVERIFY(editor.trigger("tempo.keepSeconds"));
        editor.workspace().showPanel("tempo");
        typeTempo(editor, "tempoBpm", "150");
        QCOMPARE(toBeats(editor.chart().find(note)->tick), 10);
        QCOMPARE(editor.document().history().position(), 1);
    }

    void tapsPutAGridOnTrialUntilThePanelCloses()
    {
        EditorWindow editor;
        QElapsedTimer clock;
        clock.start();
        for (int tap = 0; tap < 6; ++tap) {
            QTest::qWait(std::max<int>(0, 400 * tap - clock.elapsed()));
            editor.press("T");
        }
        const auto& trial = editor.workspace().findChild<TempoWorkbench*>()->trial();
        QVERIFY(trial && std::abs(trial->map.changes[0].bpm - 150) < 20);
        editor.find<QDockWidget>("tempo")->close();
        QVERIFY(!trial);
    }

    void theGridIsDraggedOntoASoundInOneStep()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        auto* timeline = editor.find<TimelineWidget>();
        editor.press("Shift+P");
        test::drag(timeline, pointAtTime(*timeline, 0.5), pointAtTime(*timeline, 0.69), {}, false);
        QVERIFY(beatIsAt(editor, 1, 0.7));
        QTest::keyClick(timeline, Qt::Key_Escape);
        QTest::mouseRelease(timeline, Qt::LeftButton);
        QVERIFY(editor.chart() == m_song.charts[0]);

        test::drag(timeline, pointAtTime(*timeline, 0.5), pointAtTime(*timeline, 0.69));
        QVERIFY(beatIsAt(editor, 0, 0.2));
        QCOMPARE(editor.document().history().position(), 1);

        // With a grid on trial, that is what moves.
        auto* workbench = editor.workspace().findChild<TempoWorkbench*>();
        workbench->setTrial(TrialGrid{BeatMap::steady(150, Seconds(0.25))});
        QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, 0.65));
        QVERIFY(std::abs(workbench->trial()->map.timeOf(0).value - 0.3) < 0.001);
        QCOMPARE(editor.document().history().position(), 1);
        test::drag(timeline, pointAtTime(*timeline, 0.7), pointAtTime(*timeline, 0.8));
        editor.press("Ctrl+Z");
        QVERIFY(std::abs(workbench->trial()->map.timeOf(0).value - 0.3) < 0.001);
    }

    void pinsFollowASongThatDrifts()
    {
        EditorWindow editor(drummedSong(m_folder.filePath("drift.wav"), {{121, 8}, {119, 12}}));
        QTRY_VERIFY(editor.workspace().audio().buffer());
        editor.document().edit("Offset", [](Draft& draft) { draft.setInfo({.offset = Seconds(0.3)}); });
        auto* timeline = editor.find<TimelineWidget>();
        editor.press("P");
        for (const int beat : {8, 14}) {
            const Seconds time = editor.chart().timeAt(oneBeat * beat);
            editor.workspace().playhead().seek(time);
            QTest::mouseClick(timeline, Qt::LeftButton, {}, pointAtTime(*timeline, time.value + 0.1));
        }
        QVERIFY(beatIsAt(editor, 0, 0.3));
        QVERIFY(beatIsAt(editor, 4, 0.3 + 4 * 60 / 121.0));
        QVERIFY(beatIsAt(editor, 11, 0.3 + 8 * 60 / 121.0 + 3 * 60 / 119.0));
        editor.press("P");
        QCOMPARE(timeline->toolId(), "note");
    }

    void backdropsShowASoundWhereItIs()
    {
        EditorWindow editor(m_song);
        QTRY_VERIFY(editor.workspace().audio().buffer());
        auto* timeline = editor.find<TimelineWidget>();
        const auto colourAt = [&](double seconds) {
            return timeline->grab().toImage().pixel(pointAtTime(*timeline, seconds) + QPoint(3, 0));
        };
        const QRgb empty = timeline->palette().color(QPalette::Base).rgb();
        QList<QRgb> colours;
        for (int style = 0; style < 2; ++style) {
            QCOMPARE(colourAt(0.28), empty);
            QVERIFY(colourAt(0.707) != empty);
            colours << colourAt(0.707);
            editor.press("U");
        }
        QVERIFY(colours[0] != colours[1]);
        QVERIFY(editor.trigger("backdrop.none"));
        QCOMPARE(colourAt(0.707), empty);
    }

    void stackShowsAWrongTempoAsASlantAndAWrongOffsetAsAShift()
    {
        EditorWindow editor(m_song);
        editor.workspace().showPanel("tempo");
        const Plot& plot = *editor.find<Plot>("stack");
        typeTempo(editor, "tempoBpm", "150");
        typeTempo(editor, "tempoBarStart", "0.25");
        QTRY_VERIFY(std::abs(stackEdge(plot, 0) - 50) < 4 && std::abs(stackEdge(plot, -1) - 50) < 4);
        typeTempo(editor, "tempoBpm", "150.5");
        QTRY_VERIFY(std::abs(stackEdge(plot, -1) - 112) < 4);
        QVERIFY(std::abs(stackEdge(plot, 0) - 50) < 4);
    }
};

HOLDLINE_TEST(TempoWorkbenchTest)
#include "tempo_workbench_test.moc"
