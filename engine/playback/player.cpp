#include "engine/playback/player.h"

#include "engine/playback/output_stream.h"

#include <QTimer>

#include <deque>

namespace holdline {

namespace {

constexpr int feedIntervalMs = 4;

} // namespace

/// Opening and closing a sink runs the thread's event loop, so requests take turns here instead of nesting.
class Player::Worker : public QObject {
public:
    Worker(SharedClock& clock, std::function<void(bool)> reportAudible)
        : m_stream(clock, std::move(reportAudible)), m_timer(this)
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.setInterval(feedIntervalMs);
        connect(&m_timer, &QTimer::timeout, this, [this] { handle(&OutputStream::feed); });
    }

    void handle(const Request& request)
    {
        m_requests.push_back(request);
        if (m_requests.size() > 1) {
            return;
        }
        for (; !m_requests.empty(); m_requests.pop_front()) {
            m_requests.front()(m_stream);
        }
        if (!m_stream.isOpen()) {
            m_timer.stop();
        } else if (!m_timer.isActive()) {
            m_timer.start();
        }
    }

private:
    OutputStream m_stream;
    QTimer m_timer;
    std::deque<Request> m_requests;
};

Player::Player(TimeSource time, QObject* parent) : QObject(parent), m_clock(std::move(time))
{
    m_worker = std::make_unique<Worker>(m_clock, [this](bool audible) {
        QMetaObject::invokeMethod(this, [this, audible] {
            if (std::exchange(m_audible, audible) != audible) {
                emit audibleChanged(audible);
            }
        });
    });
    m_worker->moveToThread(&m_thread);
    m_thread.setObjectName("output");
    m_thread.start(QThread::TimeCriticalPriority);
}

Player::~Player()
{
    send([this](OutputStream& stream) {
        stream.stop();
        m_thread.quit();
    });
    m_thread.wait();
}

void Player::setOutput(const CardOpener& opener)
{
    send([opener](OutputStream& stream) {
        stream.stop();
        stream.setOpener(opener);
    });
    if (isPlaying()) {
        resume();
    }
}

void Player::setMix(const Mix& mix)
{
    m_mix = mix;
    send([mix](OutputStream& stream) { stream.setMix(mix); });
}

void Player::setChartOffset(Seconds offset)
{
    m_clock.access([&](PlayClock& clock, Seconds now) { clock.setChartOffset(now, offset); });
}

void Player::play(Seconds position)
{
    const int run =
        m_clock.beginRun([&](PlayClock& clock, Seconds now) { clock.start(now, position, m_mix.rate); });
    send([=](OutputStream& stream) { stream.play(run, position); });
}

void Player::pause()
{
    m_clock.beginRun([](PlayClock& clock, Seconds now) { clock.pause(now); });
    send(&OutputStream::stop);
}

void Player::resume(Seconds countdown, Seconds rewind)
{
    Seconds position;
    const int run = m_clock.beginRun(
        [&](PlayClock& clock, Seconds now) { position = clock.resume(now, m_mix.rate, countdown, rewind); });
    send([=](OutputStream& stream) { stream.play(run, position, countdown); });
}

void Player::seek(Seconds position)
{
    const int run =
        m_clock.beginRun([&](PlayClock& clock, Seconds now) { clock.seek(now, position, m_mix.rate); });
    if (isPlaying()) {
        send([=](OutputStream& stream) { stream.play(run, position); });
    }
}

void Player::scrub(Seconds position)
{
    if (!isPlaying()) {
        send([=](OutputStream& stream) { stream.scrub(position); });
    }
}

PlayClock::Phase Player::phase() const
{
    return m_clock.access([](const PlayClock& clock, Seconds now) { return clock.phase(now); });
}

Seconds Player::countdownLeft() const
{
    return m_clock.access([](const PlayClock& clock, Seconds now) { return clock.countdownLeft(now); });
}

Seconds Player::position() const
{
    return m_clock.access([](const PlayClock& clock, Seconds now) { return clock.shown(now); });
}

Seconds Player::heardAt(Seconds moment) const
{
    return m_clock.access([&](const PlayClock& clock, Seconds) { return clock.heard(moment); });
}

std::vector<ClockEvent> Player::clockEvents() const
{
    return m_clock.access([](const PlayClock& clock, Seconds) { return clock.events(); });
}

void Player::send(const Request& request)
{
    QMetaObject::invokeMethod(m_worker.get(),
                              [worker = m_worker.get(), request] { worker->handle(request); });
}

} // namespace holdline
