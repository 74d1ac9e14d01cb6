#include "engine/game/profiles.h"
#include "tests/support/test_registry.h"
#include "tests/window_support/timeline_driver.h"

#include <QMenu>
#include <QPointer>

using namespace holdline;
using namespace holdline::test;

/// Orders of events that once left the timeline holding something that was gone.
class InterruptionsTest : public QObject {
    Q_OBJECT

    static Song songWithHold()
    {
        Chart chart = newChart(profiles().front(), 120);
        const NoteId head = chart.put(Note{.tick = oneBeat / 2, .x = 2, .width = 4});
        chart.put(Note{.parent = head, .tick = oneBeat * 2, .x = 2, .width = 4});
        return {.charts = {chart}};
    }

private slots:
    void theMouseMayLeaveDuringAPress()
    {
        TimelineDriver editor(songWithHold());
        // Qt sends this when selecting shows a widget under the real cursor, which may be far ahead.
        connect(&editor.document(), &Document::selectionChanged, editor.timeline(), [&] {
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(editor.timeline(), &leave);
        });
        QTest::mousePress(editor.timeline(), Qt::LeftButton, {}, editor.at(0.5, 4));
        QCOMPARE(editor.document().selection().notes.size(), 1U);
        QVERIFY(editor.timeline()->pointer());
        editor.press("P");
        QCOMPARE(editor.timeline()->toolId(), "pin");
    }

    void theContextMenuClosesWhenTheChartChanges()
    {
        TimelineDriver editor(songWithHold());
        editor.click(editor.at(1.25, 4), {}, Qt::RightButton);
        const QPointer<QWidget> menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QVERIFY(editor.trigger("edit.delete"));
        QVERIFY(!menu || !menu->isVisible());
    }

    void theBrushNeverHasAStyleOfTheGameBefore()
    {
        Song song{.charts = {newChart(findProfile("sekai")), newChart(findProfile("stepmania"))}};
        ChartInfo info = song.charts[0].info();
        info.groups.resize(2);
        song.charts[0].setInfo(info);
        TimelineDriver editor(song);
        Observable<Brush>& brush = editor.workspace().brush();
        brush.set(&Brush::group, 1);
        brush.set(&Brush::style, static_cast<StyleIndex>(editor.chart().profile().styles.size() - 1));
        QList<int> styles;
        const QObject listener;
        connect(&brush, &ChangeSignal::changed, &listener, [&] { styles << brush->style; });
        editor.document().setChartIndex(1);
        QCOMPARE(styles, QList<int>{0});
    }

    void aFinishedPasteIsNeverReturnedTo()
    {
        TimelineDriver editor(songWithHold());
        for (const char* keys : {"Ctrl+A", "Ctrl+C", "P", "Ctrl+V"}) {
            editor.press(keys);
        }
        QCOMPARE(editor.timeline()->toolId(), "paste");
        editor.press("Esc");
        QCOMPARE(editor.timeline()->toolId(), "pin");
        editor.press("P");
        QCOMPARE(editor.timeline()->toolId(), "note");
        for (const char* keys : {"Ctrl+V", "P", "P"}) {
            editor.press(keys);
        }
        QCOMPARE(editor.timeline()->toolId(), "note");
    }
};

HOLDLINE_TEST(InterruptionsTest)
#include "interruptions_test.moc"
