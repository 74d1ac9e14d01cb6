#include "editor/keys/command_palette.h"
#include "editor/timeline/event_editor.h"
#include "editor/timeline/timeline_widget.h"
#include "engine/game/profiles.h"
#include "engine/game/words.h"
#include "tests/support/test_registry.h"
#include "tests/window_support/editor_window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

using namespace holdline;

namespace {

/// A tap on each of the first four beats, from left to right, and one more in the first column.
Song stairs(const char* game)
{
    Song song{.charts = {newChart(findProfile(game))}};
    for (int beat = 0; beat < 5; ++beat) {
        song.charts[0].put({.tick = oneBeat * beat, .x = double(beat % 4)});
    }
    return song;
}

QString lanesOf(const Chart& chart)
{
    QString lanes;
    for (const Note& note : chart.notes()) {
        lanes += QString::number(note.x);
    }
    return lanes;
}

QString shownText(test::EditorWindow& editor, const char* id)
{
    const QAction* action = editor.workspace().commands().find(id);
    return action->isVisible() ? action->text() : QString();
}

} // namespace

class GameWordsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsKeepTheirCaseNumberAndArticle()
    {
        const Wording osu(*findProfile("osu-mania")->game);
        QCOMPARE(osu("A speed change lies in a hold in its lane."),
                 "An SV lies in a long note in its column.");
        QCOMPARE(osu("&Chains"), "&Long notes");
        QCOMPARE(osu("A chart holds at most 10 lanes. Hold a digit."),
                 "A chart holds at most 10 columns. Hold a digit.");
        const Wording sekai(*findProfile("sekai")->game);
        QCOMPARE(sekai("Choose &cover…"), "Choose &jacket…");
        QCOMPARE(sekai("Re&cover the tool bar"), "Re&cover the tool bar");
    }

    void menusFollowTheOpenGame()
    {
        test::EditorWindow editor(stairs("sekai"));
        QCOMPARE(shownText(editor, "groups.next"), "Next layer");
        QCOMPARE(editor.find<QTreeWidget>("tempoCandidates")->headerItem()->text(1), "First measure");
        QCOMPARE(editor.workspace().commands().menu(Menu::Chains)->title(), "&Slides");
        QCOMPARE(shownText(editor, "speed.add"), "Add hi-speed");
        QCOMPARE(shownText(editor, "timing.add-warp"), "");
        editor.document().edit("Convert",
                               [](Draft& draft) { draft.replaceChart(stairs("osu-mania").charts[0]); });
        QCOMPARE(shownText(editor, "speed.add"), "Add SV");
        for (const char* lacking :
             {"groups.next", "notes.nextDirection", "notes.wider", "chains.fork", "notes.damage"}) {
            QCOMPARE(shownText(editor, lacking), "");
        }
        editor.press("Ctrl+Z");
        QCOMPARE(shownText(editor, "speed.add"), "Add hi-speed");
    }

    void aWordOfTwoMeaningsKeepsItsOwn()
    {
        test::EditorWindow editor(stairs("sekai"));
        QCOMPARE(QCoreApplication::translate("Test", "Node"), "Step");
        editor.document().open(stairs("dancerail3"), {});
        const QList<QAction*> entries = editor.workspace().commands().menu(Menu::Play)->actions();
        QCOMPARE(std::ranges::count(entries, QString("Step"), &QAction::text), 1);
    }

    void everyGamesWordsFindCommandsInAnyGame()
    {
        for (const char* game : {"dancerail3", "osu-mania"}) {
            test::EditorWindow editor(stairs(game));
            editor.press("Ctrl+K");
            const auto* palette = editor.find<CommandPalette>();
            auto* query = palette->findChild<QLineEdit*>();
            for (const char* word : {"slide",       "hold",   "long note",      "LN",
                                     "freeze",      "roll",   "attached step",  "attach",
                                     "hidden step", "layer",  "hi-speed",       "SC",
                                     "SV",          "scroll", "damage",         "mine",
                                     "stop",        "delay",  "warp",           "difficulty",
                                     "tier",        "chart",  "jacket",         "background",
                                     "banner",      "BPM",    "time signature", "measure",
                                     "flip"}) {
                query->selectAll();
                QTest::keyClicks(query, word);
                QVERIFY2(palette->findChild<QTreeWidget*>()->topLevelItemCount() > 0, word);
            }
        }
    }

    void columnsTurnAndShuffle()
    {
        test::EditorWindow editor(stairs("stepmania"));
        editor.press("Ctrl+A");
        QVERIFY(editor.trigger("columns.turnRight"));
        QCOMPARE(lanesOf(editor.chart()), "20312");
        QVERIFY(editor.trigger("columns.turnLeft"));
        QCOMPARE(lanesOf(editor.chart()), "01230");
        QVERIFY(editor.trigger("columns.shuffle"));
        QString lanes = lanesOf(editor.chart());
        QVERIFY(lanes != "01230" && lanes.front() == lanes.back());
        std::sort(lanes.begin(), lanes.end() - 1);
        QCOMPARE(lanes.left(4), "0123");
    }

    void tapsBecomeLongNotesAndBack()
    {
        test::EditorWindow editor(stairs("osu-mania"));
        editor.press("Ctrl+A");
        editor.press("Shift+H");
        const Chart& chart = editor.chart();
        QCOMPARE(chart.notes().size(), 9U);
        QCOMPARE(chart.find(chart.firstChildOf({0}))->tick, oneBeat * 4 - oneBeat / 4);
        QCOMPARE(chart.find(chart.firstChildOf({1}))->tick, oneBeat * 2);
        editor.press("Ctrl+H");
        QCOMPARE(lanesOf(editor.chart()), "01230");
    }

    void shiftAndADigitPlaceAMine()
    {
        test::EditorWindow editor(stairs("stepmania"));
        editor.press("R");
        QTest::keyClick(editor.find<TimelineWidget>(), Qt::Key_3, Qt::ShiftModifier);
        QCOMPARE(editor.chart().profile().kindOf(*editor.chart().find({5})).name, "mine");
    }

    void stopsAndWarpsAreOneCommandEach()
    {
        test::EditorWindow editor(stairs("stepmania"));
        editor.workspace().playhead().seek(Seconds(0.5));
        for (const auto& [keys, typed] :
             {std::pair("Ctrl+Shift+O", "0,25"), std::pair("Ctrl+Shift+W", "1/2")}) {
            editor.press(keys);
            QTest::keyClicks(editor.find<EventEditor>(), typed);
            editor.press("Return");
        }
        QCOMPARE(editor.chart().timeAt(oneBeat * 2), Seconds(1));
        QCOMPARE(editor.chart().timing().eventsBetween(oneBeat, oneBeat).front().as<Tempo>()->stop,
                 Seconds(0.25));
    }

    void svEvensOutATempoChange()
    {
        Song song = stairs("osu-mania");
        song.charts[0].setEvents({{.value = Tempo{120}}, {.tick = oneBeat * 2, .value = Tempo{240}}});
        test::EditorWindow editor(song);
        QVERIFY(editor.trigger("speed.evenOut"));
        const ScrollCurve& curve = editor.chart().timing().curve(0);
        QCOMPARE((curve.at(Seconds(3)) - curve.at(Seconds(0))).value, 3);
    }

    void timestampsAreCopiedAndTaken()
    {
        test::EditorWindow editor(stairs("osu-mania"));
        editor.document().select({.notes = {NoteId{2}, NoteId{3}}});
        editor.press("Ctrl+Shift+G");
        QCOMPARE(QGuiApplication::clipboard()->text(), "00:01:000 (1000|2,1500|3) - ");
        editor.press("Ctrl+G");
        auto* field = editor.find<QDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, "00:01:500 (1500|3) - move this");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(editor.workspace().playhead().position(), Seconds(1.5));
    }
};

HOLDLINE_TEST(GameWordsTest)
#include "game_words_test.moc"
