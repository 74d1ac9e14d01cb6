#include "editor/panels/lazy_panel.h"

namespace holdline {

LazyPanel::LazyPanel(std::chrono::milliseconds delay)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_isStale = false;
        refresh();
    });
}

void LazyPanel::invalidate()
{
    m_isStale = true;
    // A dock behind another tab still counts as visible.
    if (!m_timer.isActive() && !visibleRegion().isEmpty()) {
        m_timer.start();
    }
}

void LazyPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (m_isStale && !m_timer.isActive()) {
        m_timer.start();
    }
}

} // namespace holdline
