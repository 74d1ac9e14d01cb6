#pragma once

#include <QWidget>

namespace holdline {

class TimelineWidget;
class Workspace;

/// The whole song in a strip: how dense the notes are, the bookmarks, and the part in view. A click goes
/// there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace& workspace, TimelineWidget& timeline);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double length() const;
    void paintSong();

    Workspace& m_workspace;
    TimelineWidget& m_timeline;
    QImage m_song;
    bool m_isStale = true;
};

} // namespace holdline
