#pragma once

#include "engine/chart/units.h"

#include <QObject>

#include <atomic>

namespace holdline {

/// The moment that the views show, in audio time. Anyone may seek; while playing, the transport moves it.
class Playhead : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// May be read on any thread, as by an edit that runs in the background.
    Seconds position() const { return m_position; }
    bool isPlaying() const { return m_playing; }

    /// A jump that the user asked for.
    void seek(Seconds time);

    /// These two are the transport's.
    void advance(Seconds time);
    void setPlaying(bool playing);

signals:
    /// For the transport to follow. Comes before moved().
    void sought(holdline::Seconds time);
    void moved(holdline::Seconds time);
    void playingChanged(bool playing);

private:
    std::atomic<Seconds> m_position;
    bool m_playing = false;
};

} // namespace holdline
