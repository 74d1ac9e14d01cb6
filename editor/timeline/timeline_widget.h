#pragma once

#include "editor/document/observable.h"
#include "editor/timeline/layer.h"
#include "editor/timeline/tool.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QSinglePointEvent;

namespace holdline {

class Workspace;

/// Shows its layers, scrolls and zooms, and hands the mouse and keys to the current tool.
class TimelineWidget : public QWidget {
    Q_OBJECT

public:
    explicit TimelineWidget(Workspace& workspace);
    ~TimelineWidget() override;

    TimelineView view() const;
    Observable<TimelineSettings>& settings() { return m_settings; }
    void zoom(double factor);

    /// Its owner calls update() when it has something new to show.
    void addLayer(LayerDepth depth, TimelineLayer layer) { m_layers.emplace(depth, std::move(layer)); }

    void addTool(const QString& id, std::unique_ptr<Tool> tool) { m_tools[id] = std::move(tool); }
    /// A drag under way is finished first. Safe to call from within a tool.
    void setTool(const QString& id);
    /// For a tool that is used for a moment: goes back to the one before it.
    void restoreTool() { setTool(tool().isSingleUse() ? m_interruptedTool : m_previousTool); }
    const QString& toolId() const { return m_tool; }

    /// Empty while the mouse is elsewhere.
    std::optional<Pointer> pointer() const;

    QSize minimumSizeHint() const override { return {300, 200}; }

signals:
    void toolChanged();
    /// An Esc that ended no drag, and that no tool used.
    void escaped();
    /// A right click that no tool used.
    void rightClicked(const holdline::Pointer& pointer);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Tool& tool() const { return *m_tools.at(m_tool); }
    Pointer lastPointer() const { return {view(), m_mouse, m_modifiers}; }
    Pointer track(const QSinglePointEvent& event);
    bool takeKey(QKeyEvent& event);
    void escape();
    void moveDrag();
    void finishDrag();
    void scrollBy(double pixels);
    void scrollAtEdge();
    void refresh();

    Workspace& m_workspace;
    Observable<TimelineSettings> m_settings;
    std::multimap<LayerDepth, TimelineLayer> m_layers;
    std::map<QString, std::unique_ptr<Tool>> m_tools;
    QString m_tool;
    QString m_previousTool;
    QString m_interruptedTool; ///< By one of single use.
    bool m_isSwitchingTool = false;
    std::shared_ptr<Drag> m_drag; ///< Shared, as what a drag does can end that drag.
    QPointF m_pressedAt;
    bool m_moved = false;
    QPointF m_mouse; ///< Where it was last seen.
    bool m_isHovered = false;
    Qt::KeyboardModifiers m_modifiers;
    double m_wheelNotches = 0;
    QTimer m_edgeScroll;
    QImage m_picture;
};

} // namespace holdline
