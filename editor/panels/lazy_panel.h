#pragma once

#include <QTimer>
#include <QWidget>

namespace holdline {

/// A panel that catches up a moment after what it shows has changed, and only while it is in view.
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(std::chrono::milliseconds delay);

    void invalidate();

protected:
    virtual void refresh() = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_timer;
    bool m_isStale = true;
};

} // namespace holdline
