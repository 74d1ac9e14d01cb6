#include "engine/clock/play_clock.h"

#include <algorithm>
#include <set>

namespace holdline {

namespace {

constexpr std::size_t mostClockEvents = 1024;

} // namespace

void PlayClock::start(Seconds now, Seconds position, double rate)
{
    open(Kind::Start, now, position, rate);
}

void PlayClock::seek(Seconds now, Seconds position, double rate)
{
    open(phase(now) == Phase::Paused ? Kind::Pause : Kind::Seek, now, position, rate);
}

void PlayClock::pause(Seconds now)
{
    const Phase before = phase(now);
    if (before == Phase::Paused) {
        return;
    }
    const ClockEvent resumed = *opening(now);
    const Seconds position = before == Phase::Playing ? heard(now) : resumed.position;
    const Seconds picture = before == Phase::Playing ? shown(now) : resumed.shown;
    open(Kind::Pause, now, position, mark(now, played(now))->rate);
    m_events.back().shown = picture;
}

Seconds PlayClock::resume(Seconds now, double rate, Seconds countdown, Seconds rewind)
{
    pause(now);
    ClockEvent event = carriedOn(Kind::Resume, now);
    event.rate = rate;
    event.played = -countdown;
    event.pace = 1;
    event.floor = (event.shown - event.position) / rate + rewind;

    // The chart runs back for as long as it would have run on, so the sound starts twice as far back.
    ClockEvent due = event;
    due.kind = Kind::CountdownDue;
    due.at = now + countdown;
    due.played = {};
    due.position = event.position - rewind * (2 * rate);

    ClockEvent done = due;
    done.kind = Kind::RewindDone;
    done.at = due.at + rewind;
    done.played = rewind;
    done.position = due.position + rewind * rate;

    file(event);
    m_events.insert(m_events.end(), {due, done});
    return due.position;
}

void PlayClock::setChartOffset(Seconds now, Seconds offset)
{
    ClockEvent event = carriedOn(Kind::Retune, now);
    if (event.chartOffset != offset) {
        event.chartOffset = offset;
        event.floor = opening(now)->floor;
        file(event);
    }
}

void PlayClock::changeRate(Seconds now, Seconds played, double rate)
{
    ClockEvent event = expected(Kind::RateChange, now, played);
    event.rate = rate;
    file(event);
}

void PlayClock::wrapLoop(Seconds now, Seconds played, Seconds position)
{
    ClockEvent event = expected(Kind::LoopWrap, now, played);
    event.position = position;
    file(event);
}

void PlayClock::anchor(Seconds now, Seconds played)
{
    ClockEvent event = carriedOn(Kind::Anchor, now);
    event.played = played;
    event.pace = 1;
    file(event);
}

void PlayClock::slew(Seconds now, double pace)
{
    ClockEvent event = carriedOn(Kind::Drift, now);
    event.pace = pace;
    file(event);
}

PlayClock::Phase PlayClock::phase(Seconds now) const
{
    const Row opened = opening(now);
    if (opened->kind == Kind::Pause) {
        return Phase::Paused;
    }
    if (opened->kind == Kind::Resume && now < opened[2].at) {
        return now < opened[1].at ? Phase::Countdown : Phase::Rewinding;
    }
    return Phase::Playing;
}

Seconds PlayClock::countdownLeft(Seconds now) const
{
    return phase(now) == Phase::Countdown ? opening(now)[1].at - now : Seconds();
}

Seconds PlayClock::heard(Seconds now) const
{
    if (phase(now) == Phase::Paused) {
        return opening(now)->position;
    }
    return audioTime(now, played(now) - pacing(now)->chartOffset);
}

Seconds PlayClock::shown(Seconds now) const
{
    const Phase current = phase(now);
    const Row opened = opening(now);
    if (current == Phase::Paused || current == Phase::Countdown) {
        return opened->shown;
    }
    const Row paced = pacing(now);
    const Seconds forwards = audioTime(now, std::max(paced->floor, played(now) - paced->chartOffset));
    if (current == Phase::Rewinding) {
        return std::max(forwards, opened->shown - (now - opened[1].at) * opened->rate);
    }
    return forwards;
}

Seconds PlayClock::played(Seconds now) const
{
    const Row paced = pacing(now);
    return paced->played + (now - paced->at) * paced->pace;
}

PlayClock::Row PlayClock::latest(Seconds now, std::initializer_list<Kind> kinds) const
{
    Row row = m_events.end() - 1;
    while (row != m_events.begin() && (row->at > now || std::ranges::find(kinds, row->kind) == kinds.end())) {
        --row;
    }
    return row;
}

PlayClock::Row PlayClock::opening(Seconds now) const
{
    return latest(now, {Kind::Start, Kind::Seek, Kind::Pause, Kind::Resume});
}

PlayClock::Row PlayClock::pacing(Seconds now) const
{
    return latest(
        now, {Kind::Start, Kind::Seek, Kind::Pause, Kind::Resume, Kind::Retune, Kind::Anchor, Kind::Drift});
}

/// The event that ties a stream time of the current run to audio time.
PlayClock::Row PlayClock::mark(Seconds now, Seconds streamTime) const
{
    Row found = opening(now);
    if (found->kind == Kind::Resume) {
        ++found;
    }
    for (Row row = found + 1; row != m_events.end(); ++row) {
        if (row->kind == Kind::Start || row->kind == Kind::Seek || row->kind == Kind::Pause) {
            break;
        }
        if ((row->kind == Kind::RateChange || row->kind == Kind::LoopWrap) && row->played <= streamTime) {
            found = row;
        }
    }
    return found;
}

Seconds PlayClock::audioTime(Seconds now, Seconds streamTime) const
{
    const Row marked = mark(now, streamTime);
    return marked->position + (streamTime - marked->played) * marked->rate;
}

/// An event that changes nothing.
ClockEvent PlayClock::carriedOn(Kind kind, Seconds now) const
{
    ClockEvent event = *pacing(now);
    event.kind = kind;
    event.at = now;
    if (phase(now) != Phase::Paused) {
        event.played = played(now);
        event.position = heard(now);
        event.rate = mark(now, event.played)->rate;
        event.floor = std::max(event.floor, event.played - event.chartOffset);
    }
    return event;
}

ClockEvent PlayClock::expected(Kind kind, Seconds now, Seconds streamTime) const
{
    ClockEvent event = carriedOn(kind, now);
    event.at = now + streamTime - event.played;
    event.played = streamTime;
    event.position = audioTime(now, streamTime);
    event.rate = mark(now, streamTime)->rate;
    return event;
}

void PlayClock::open(Kind kind, Seconds now, Seconds position, double rate)
{
    // A countdown or rewind that is cut short ends here.
    for (auto row = m_events.begin() + (opening(now) - m_events.begin()); row != m_events.end(); ++row) {
        if (row->kind == Kind::CountdownDue || row->kind == Kind::RewindDone) {
            row->at = std::min(row->at, now);
        }
    }
    file({.kind = kind,
          .at = now,
          .position = position,
          .rate = rate,
          .chartOffset = pacing(now)->chartOffset,
          .pace = kind == Kind::Pause ? 0.0 : 1.0,
          .shown = position});
}

void PlayClock::file(const ClockEvent& event)
{
    if (m_events.size() >= mostClockEvents) {
        // Of the older half, only the newest event of each kind can still be in force.
        std::set<Kind> seen;
        std::vector<ClockEvent> kept;
        for (std::size_t index = m_events.size(); index-- > 0;) {
            if (index >= mostClockEvents / 2 || seen.insert(m_events[index].kind).second) {
                kept.push_back(m_events[index]);
            }
        }
        m_events.assign(kept.rbegin(), kept.rend());
    }
    m_events.push_back(event);
}

} // namespace holdline
