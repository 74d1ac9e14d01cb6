#include "editor/timing/tempo/grid_tools.h"

#include "editor/document/gesture.h"
#include "editor/document/song_audio.h"
#include "editor/shell/workspace.h"
#include "editor/timeline/timeline_widget.h"
#include "editor/timeline/tool.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "engine/audio/tempo/transient.h"
#include "engine/edit/grid_fitting.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QLocale>
#include <QPainter>

namespace holdline {
namespace {

constexpr QRgb gridInk = 0xf08c28;
constexpr QRgb unsureInk = 0xe5484d;
constexpr double snapPixels = 7;
/// How far a click looks for a sound.
constexpr Seconds clickReach{0.08};

void paintGridLine(QPainter& painter, const QRectF& column, double y, double thickness)
{
    painter.fillRect(QRectF(column.left(), std::round(y - thickness / 2), column.width(), thickness),
                     QColor(gridInk));
}

std::optional<Seconds> transientNear(const SongAudio& audio, Seconds time, Seconds reach)
{
    return audio.buffer() ? nearestTransient(*audio.buffer(), time, reach) : std::nullopt;
}

/// The time of the nearest beat of the grid on trial, or else of the chart.
Seconds beatUnder(const Pointer& pointer, const TempoWorkbench& workbench)
{
    const Seconds time = pointer.view.timeAt(pointer.position.y());
    const Chart& chart = pointer.view.chart();
    return workbench.trial() ? workbench.trial()->beatNear(time) : chart.timeAt(nearestBeat(chart, time));
}

enum class GridMode : std::uint8_t {
    Slide, ///< The whole grid follows the beat.
    Pin,   ///< The tempo bends on either side of it.
};

class BeatDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BeatDrag)

public:
    BeatDrag(Workspace& workspace, TempoWorkbench& workbench, GridMode mode, const Pointer& pointer)
        : m_workspace(workspace), m_workbench(workbench), m_pins(mode == GridMode::Pin), m_pressed(pointer),
          m_playhead(workspace.playhead().position()),
          m_trialStart(workbench.trial() ? std::optional(workbench.barStart()) : std::nullopt),
          m_from(beatUnder(pointer, workbench)), m_to(m_from),
          m_gesture(workspace.document(), m_pins ? tr("Pin a beat") : tr("Move the grid"),
                    Gesture::Reach::Timing)
    {
    }

    ~BeatDrag() override
    {
        if (m_trialStart && m_workbench.trial()) {
            m_workbench.setBarStart(*m_trialStart);
        }
    }
    Q_DISABLE_COPY_MOVE(BeatDrag)

    void move(const Pointer& pointer) override
    {
        // Measured on the view as it was, since the drag itself may change how time lies on it.
        const TimelineView& view = m_pressed.view;
        const double y = pointer.position.y();
        const Seconds time = m_from + view.timeAt(y) - view.timeAt(m_pressed.position.y()) +
                             m_workspace.playhead().position() - m_playhead;
        const Seconds reach =
            std::min(view.timeAt(y + view.onwards() * snapPixels) - view.timeAt(y), clickReach);
        moveTo(pointer.has(Qt::AltModifier) ? time
                                            : transientNear(m_workspace.audio(), time, reach).value_or(time));
    }

    void release(const Pointer& pointer, bool moved) override
    {
        if (!moved && m_pins && pointer.has(Qt::AltModifier)) {
            moveTo(m_from);
        } else if (!moved) {
            if (const auto transient = transientNear(m_workspace.audio(), m_from, clickReach)) {
                moveTo(*transient);
            } else {
                m_workspace.say(tr("No sharp sound lies near this beat. Drag it instead."));
            }
        }
        m_trialStart.reset();
        m_workspace.trialHistory().endStep();
        m_gesture.commit();
    }

    void paint(QPainter& painter, const TimelineView& view) const override
    {
        paintGridLine(painter, view.board(), view.yOf(m_to), 2);
    }

    QString hint() const override
    {
        const double ms = (m_to - m_from).value * 1000;
        return (ms < 0 ? tr("%1 ms earlier · Alt: do not snap to sounds · Esc: cancel")
                       : tr("%1 ms later · Alt: do not snap to sounds · Esc: cancel"))
            .arg(QLocale().toString(std::abs(ms), 'f', 1));
    }

private:
    void moveTo(Seconds time)
    {
        m_to = time;
        if (m_trialStart) {
            if (m_workbench.trial()) {
                m_workbench.setBarStart(*m_trialStart + time - m_from);
            }
            return;
        }
        m_gesture.update(m_workbench.keepingNotes([pins = m_pins, from = m_from, time](Draft& draft) {
            if (pins) {
                pinTick(draft, nearestBeat(draft.before(), from), time);
            } else {
                shiftGrid(draft, time - from);
            }
        }));
    }

    Workspace& m_workspace;
    TempoWorkbench& m_workbench;
    bool m_pins;
    Pointer m_pressed;
    Seconds m_playhead;
    std::optional<Seconds> m_trialStart; ///< As it was, to be put back unless the drag ends well.
    Seconds m_from;
    Seconds m_to;
    Gesture m_gesture;
};

/// The pin of the map that the pointer is on, if any.
std::optional<Seconds> pinUnder(const Pointer& pointer, const TempoWorkbench& workbench)
{
    for (const Seconds pin : workbench.mending()->pins()) {
        if (std::abs(pointer.view.yOf(pin) - pointer.position.y()) < snapPixels) {
            return pin;
        }
    }
    return std::nullopt;
}

/// Where a pin on the map would go. The beat nearest to the pointer may be the very thing that is wrong, so
/// the sound is looked for around the pointer itself.
Seconds pinPlace(const Pointer& pointer, const SongAudio& audio, const TempoWorkbench& workbench)
{
    const Seconds time = pointer.view.timeAt(pointer.position.y());
    if (pointer.has(Qt::AltModifier) || !workbench.mending()) {
        return time;
    }
    return workbench.mending()->pinPlaceFor(transientNear(audio, time, clickReach).value_or(time));
}

/// Puts a pin in the map that follows the music, or moves or removes one.
class MapPinDrag : public Drag {
public:
    MapPinDrag(Workspace& workspace, TempoWorkbench& workbench, const Pointer& pointer)
        : m_workspace(workspace), m_workbench(workbench), m_held(pinUnder(pointer, workbench)),
          m_to(pinPlace(pointer, workspace.audio(), workbench))
    {
    }

    void move(const Pointer& pointer) override { m_to = pinPlace(pointer, m_workspace.audio(), m_workbench); }

    void release(const Pointer& /*pointer*/, bool moved) override
    {
        if (!m_workbench.showsMap()) {
            return;
        }
        if (!m_held) {
            m_workbench.pin(m_to);
        } else if (moved) {
            m_workbench.movePin(*m_held, m_to);
        } else {
            m_workbench.unpin(*m_held);
        }
    }

    void paint(QPainter& painter, const TimelineView& view) const override
    {
        paintGridLine(painter, view.board(), view.yOf(m_to), 2);
    }

private:
    Workspace& m_workspace;
    TempoWorkbench& m_workbench;
    std::optional<Seconds> m_held;
    Seconds m_to;
};

/// Takes hold of the beat nearest to the pointer, and moves it against the music.
class GridTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(GridTool)

public:
    GridTool(Workspace& workspace, TempoWorkbench& workbench, GridMode mode)
        : m_workspace(workspace), m_workbench(workbench), m_mode(mode)
    {
    }

    ToolHint hint(const Pointer& pointer) const override
    {
        if (mendsMap()) {
            return {pinUnder(pointer, m_workbench) ? tr("Click: remove this pin · Drag: move it")
                                                   : tr("Click: put a beat on this sound, and follow the "
                                                        "music from there · Alt: do not snap to sounds"),
                    Qt::SizeVerCursor};
        }
        if (isBlocked()) {
            return {tr("Apply or discard the grid on trial before pinning beats."), Qt::ForbiddenCursor};
        }
        return {m_mode == GridMode::Slide ? tr("Drag: slide the whole grid along the music · Click: slide "
                                               "this beat onto the nearest sound")
                                          : tr("Click: pin this beat to the nearest sound · Drag: pin it "
                                               "anywhere · Alt+click: pin it where it is"),
                Qt::SizeVerCursor};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (mendsMap()) {
            return std::make_unique<MapPinDrag>(m_workspace, m_workbench, pointer);
        }
        return isBlocked() ? nullptr : std::make_unique<BeatDrag>(m_workspace, m_workbench, m_mode, pointer);
    }

    void paint(QPainter& painter, const TimelineView& view, const Pointer* pointer) const override
    {
        if (!pointer || isBlocked()) {
            return;
        }
        const Seconds beat = beatUnder(*pointer, m_workbench);
        if (!mendsMap()) {
            paintGridLine(painter, view.board(), view.yOf(beat), 2);
        }
        if (const auto target = mendsMap() ? pinPlace(*pointer, m_workspace.audio(), m_workbench)
                                           : transientNear(m_workspace.audio(), beat, clickReach)) {
            const double y = std::round(view.yOf(*target));
            painter.setPen(QPen(QColor(gridInk), 1, Qt::DashLine));
            painter.drawLine(QLineF(view.board().left(), y, view.board().right(), y));
        }
    }

private:
    bool mendsMap() const { return m_mode == GridMode::Pin && m_workbench.showsMap(); }
    bool isBlocked() const { return m_mode == GridMode::Pin && m_workbench.trial() && !mendsMap(); }

    Workspace& m_workspace;
    TempoWorkbench& m_workbench;
    GridMode m_mode;
};

void paintTrialGrid(QPainter& painter, const TimelineView& view, const TempoWorkbench& workbench)
{
    const std::optional<TrialGrid>& trial = workbench.trial();
    if (!trial) {
        return;
    }
    const BeatMap& map = trial->map;
    double first = std::floor(map.beatAt(view.timeAt(view.earliestY())));
    double last = map.beatAt(view.timeAt(view.latestY()));
    constexpr double leastGap = 4;
    if ((last - first) * leastGap > view.size().height()) {
        return;
    }
    if (trial->span) {
        first = std::max(first, std::round(map.beatAt(trial->span->from)));
        last = std::min(last, std::round(map.beatAt(trial->span->to)));
    }
    for (std::int64_t beat = std::llround(first); static_cast<double>(beat) <= last; ++beat) {
        paintGridLine(painter, view.board(), view.yOf(map.timeOf(static_cast<double>(beat))),
                      map.startsBar(beat) ? 3 : 1);
    }
}

/// Unsure stretches as red bars down the edges of the board, and pins as orange heads on its left edge.
void paintMapMarks(QPainter& painter, const TimelineView& view, const TempoWorkbench& workbench)
{
    if (!workbench.showsMap()) {
        return;
    }
    const QRectF board = view.board();
    QColor tint(unsureInk);
    tint.setAlpha(workbench.trial() ? 26 : 0);
    for (const TimeSpan& span : workbench.mending()->followed().unsure) {
        const QRectF area = board & QRectF(QPointF(board.left(), view.yOf(span.to)),
                                           QPointF(board.right(), view.yOf(span.from)))
                                        .normalized();
        if (!area.isEmpty()) {
            constexpr double thickness = 4;
            painter.fillRect(area, tint);
            painter.fillRect(area.adjusted(0, 0, thickness - area.width(), 0), QColor(unsureInk));
            painter.fillRect(area.adjusted(area.width() - thickness, 0, 0, 0), QColor(unsureInk));
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(gridInk));
    for (const Seconds pin : workbench.mending()->pins()) {
        painter.drawEllipse(QPointF(board.left() + 12, view.yOf(pin)), 6, 6);
    }
    painter.restore();
}

} // namespace

void installGridTools(Workspace& workspace, TempoWorkbench& workbench, TimelineWidget& timeline)
{
    const auto add = [&](const QString& id, GridMode mode, const QString& text, const QString& key) {
        timeline.addTool(id, std::make_unique<GridTool>(workspace, workbench, mode));
        const auto toggle = [&timeline, id] {
            timeline.toolId() == id ? timeline.restoreTool() : timeline.setTool(id);
            timeline.setFocus();
        };
        workspace.addCommand({.id = "tool." + id,
                              .menu = Menu::Timing,
                              .section = "grid tools",
                              .text = text,
                              .keys = {key},
                              .icon = id,
                              .run = toggle,
                              .checked = [&timeline, id] { return timeline.toolId() == id; }});
    };
    add("grid", GridMode::Slide, GridTool::tr("Slide the &grid tool"), "Shift+P");
    add("pin", GridMode::Pin, GridTool::tr("&Pin a beat tool"), "P");

    timeline.addLayer(LayerDepth::Ranges, [&](QPainter& painter, const TimelineView& view) {
        paintTrialGrid(painter, view, workbench);
        // The panel says what the marks mean.
        if (!workspace.panels().value("tempo")->isHidden()) {
            paintMapMarks(painter, view, workbench);
        }
    });
    QObject::connect(&workbench, &TempoWorkbench::changed, &timeline, qOverload<>(&QWidget::update));
}

} // namespace holdline
