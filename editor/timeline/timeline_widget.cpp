#include "editor/timeline/timeline_widget.h"

#include "editor/shell/back_buffer.h"
#include "editor/shell/workspace.h"
#include "engine/game/field_rules.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <utility>

namespace holdline {
namespace {

constexpr double clickSlack = 4;
constexpr double pixelsPerNotch = 60;

} // namespace

TimelineWidget::TimelineWidget(Workspace& workspace) : m_workspace(workspace)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, &TimelineWidget::scrollAtEdge);

    const Document& document = workspace.document();
    connect(&document, &Document::chartReplaced, this, [this] {
        m_drag.reset();
        tool().cancel();
    });
    connect(&document, &Document::changed, this, &TimelineWidget::refresh);
    connect(&document, &Document::selectionChanged, this, &TimelineWidget::refresh);
    connect(&workspace.playhead(), &Playhead::moved, this, qOverload<>(&QWidget::update));
    connect(&workspace.playhead(), &Playhead::playingChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.brush(), &ChangeSignal::changed, this, &TimelineWidget::refresh);
    connect(&m_settings, &ChangeSignal::changed, this, &TimelineWidget::refresh);
}

TimelineWidget::~TimelineWidget() = default;

TimelineView TimelineWidget::view() const
{
    return {m_workspace.document().chart(), m_workspace.playhead().position(), *m_settings, size(),
            static_cast<double>(fontMetrics().height())};
}

std::optional<Pointer> TimelineWidget::pointer() const
{
    return m_isHovered || m_drag ? std::optional(lastPointer()) : std::nullopt;
}

void TimelineWidget::zoom(double factor)
{
    m_settings.set(&TimelineSettings::pixelsPerSecond,
                   std::clamp(m_settings->pixelsPerSecond * factor, TimelineSettings::minPixelsPerSecond,
                              TimelineSettings::maxPixelsPerSecond));
}

void TimelineWidget::setTool(const QString& id)
{
    if (id == m_tool || !m_tools.contains(id) || m_isSwitchingTool) {
        return;
    }
    finishDrag();
    if (const auto old = m_tools.find(std::exchange(m_tool, id)); old != m_tools.end()) {
        const QString lasting = old->second->isSingleUse() ? m_interruptedTool : old->first;
        if (tool().isSingleUse()) {
            m_interruptedTool = lasting;
        } else if (lasting != id) {
            m_previousTool = lasting;
        }
        // The old tool may answer by asking for yet another.
        const QScopedValueRollback switching(m_isSwitchingTool, true);
        old->second->cancel();
    }
    refresh();
    emit toolChanged();
}

void TimelineWidget::refresh()
{
    update();
    if (m_drag) {
        m_workspace.setHint(m_drag->hint());
    } else if (m_tools.contains(m_tool)) {
        const ToolHint hint = tool().hint(
            pointer().value_or(Pointer{view(), view().board().topLeft() + QPointF(1, -1000), {}}));
        m_workspace.setHint(hint.text);
        setCursor(hint.cursor);
    }
}

void TimelineWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter onWindow(this);
    QImage inPlace = windowPixelsOf(*this, onWindow);
    if (inPlace.isNull()) {
        fitToWidget(m_picture, *this);
    }
    {
        QImage& picture = inPlace.isNull() ? m_picture : inPlace;
        picture.fill(palette().color(QPalette::Base));
        QPainter painter(&picture);
        painter.setFont(font());
        const TimelineView now = view();
        for (const auto& [depth, layer] : m_layers) {
            painter.save();
            layer(painter, now);
            painter.restore();
        }
        if (m_drag) {
            m_drag->paint(painter, now);
        } else {
            const std::optional<Pointer> mouse = pointer();
            tool().paint(painter, now, mouse ? &*mouse : nullptr);
        }
    }
    if (inPlace.isNull()) {
        onWindow.drawImage(0, 0, m_picture);
    }
}

Pointer TimelineWidget::track(const QSinglePointEvent& event)
{
    m_mouse = event.position();
    m_isHovered = true;
    m_modifiers = event.modifiers();
    return lastPointer();
}

void TimelineWidget::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        // Its release was lost. This may change the chart, so the view is taken afterwards.
        finishDrag();
    }
    const Pointer mouse = track(*event);
    if (event->button() == Qt::LeftButton) {
        m_pressedAt = mouse.position;
        m_moved = false;
        m_drag = tool().press(mouse);
    } else if (event->button() == Qt::RightButton) {
        if (m_drag) {
            m_drag.reset();
        } else if (!tool().cancel()) {
            emit rightClicked(mouse);
        }
    }
    refresh();
}

void TimelineWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_drag || !tool().doubleClick(track(*event))) {
        mousePressEvent(event);
    }
    refresh();
}

void TimelineWidget::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::MiddleButton) && m_isHovered) {
        scrollBy(event->position().y() - m_mouse.y());
    }
    track(*event);
    m_moved = m_moved || (m_mouse - m_pressedAt).manhattanLength() > clickSlack;
    moveDrag();
    if (m_drag && !m_edgeScroll.isActive()) {
        m_edgeScroll.start();
    }
}

void TimelineWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        track(*event);
        finishDrag();
        refresh();
    }
}

void TimelineWidget::moveDrag()
{
    if (const std::shared_ptr<Drag> drag = m_drag; drag && m_moved) {
        drag->move(lastPointer());
    }
    refresh();
}

void TimelineWidget::finishDrag()
{
    if (const std::shared_ptr<Drag> drag = std::exchange(m_drag, nullptr)) {
        drag->release(lastPointer(), m_moved);
    }
}

void TimelineWidget::leaveEvent(QEvent* /*event*/)
{
    if (!m_drag) {
        m_isHovered = false;
        refresh();
    }
}

void TimelineWidget::scrollBy(double pixels)
{
    const TimelineView now = view();
    m_workspace.playhead().seek(now.timeAt(now.cursorY() - pixels));
}

void TimelineWidget::scrollAtEdge()
{
    const double beyond = m_drag ? std::clamp<double>(m_mouse.y(), 0, height()) - m_mouse.y() : 0;
    if (beyond != 0) {
        scrollBy(std::clamp(beyond / 4, -40.0, 40.0));
        moveDrag();
    } else {
        m_edgeScroll.stop();
    }
}

void TimelineWidget::wheelEvent(QWheelEvent* event)
{
    // Some systems turn the wheel sideways while Alt or Shift is down.
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    const Pointer mouse = track(*event);
    if (mouse.has(Qt::ControlModifier)) {
        zoom(std::pow(1.25, notches));
    } else if (mouse.has(Qt::AltModifier)) {
        m_wheelNotches += notches;
        const double steps = std::trunc(m_wheelNotches);
        m_wheelNotches -= steps;
        const Chart& chart = mouse.view.chart();
        m_workspace.brush().change([&](Brush& brush) {
            const double step = std::max(0.25, brush.laneStep(chart));
            brush.width = fieldOf(chart).widthFor(
                std::clamp(brush.width + steps * step, step, 4.0 * chart.info().lanes));
        });
    } else {
        scrollBy(notches * pixelsPerNotch * (mouse.has(Qt::ShiftModifier) ? 5 : 1));
    }
    m_moved = m_moved || m_drag;
    moveDrag();
}

void TimelineWidget::escape()
{
    if (m_drag) {
        m_drag.reset();
    } else if (!tool().cancel()) {
        m_workspace.document().select({});
        emit escaped();
    }
}

bool TimelineWidget::takeKey(QKeyEvent& event)
{
    const bool isEscape = event.key() == Qt::Key_Escape;
    const bool wanted = isEscape || tool().wants(event);
    if (event.type() == QEvent::ShortcutOverride) {
        return wanted;
    }
    if (isEscape && event.type() == QEvent::KeyPress) {
        escape();
    } else if (wanted && !isEscape) {
        tool().key(event);
    }
    m_modifiers = event.modifiers();
    refresh();
    return wanted;
}

bool TimelineWidget::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
        takeKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // A dialog that opens in mid-drag swallows the release.
    if (type == QEvent::WindowBlocked) {
        finishDrag();
    }
    return QWidget::event(event);
}

} // namespace holdline
