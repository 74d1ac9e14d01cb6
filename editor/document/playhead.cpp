#include "editor/document/playhead.h"

#include "engine/chart/validity.h"

namespace holdline {

void Playhead::seek(Seconds time)
{
    m_position = std::clamp(time, -limits::time, limits::time);
    emit sought(position());
    emit moved(position());
}

void Playhead::advance(Seconds time)
{
    if (time != position()) {
        m_position = time;
        emit moved(time);
    }
}

void Playhead::setPlaying(bool playing)
{
    if (playing != m_playing) {
        m_playing = playing;
        emit playingChanged(playing);
    }
}

} // namespace holdline
