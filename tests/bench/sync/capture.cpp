#include "tests/bench/sync/capture.h"

#include "engine/clock/monotonic_time.h"

#include <QProcess>

#include <algorithm>

namespace holdline::bench {

Capture::Capture(const QString& source) : m_thread([this, source] { record(source); }) {}

void Capture::stop()
{
    m_stopping = true;
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

std::size_t Capture::frameAt(Seconds time) const
{
    // Blocks can only come late, so the promptest one nearby dates the others.
    const Seconds nearby(0.5);
    const auto first =
        std::ranges::lower_bound(m_arrivals.begin(), m_arrivals.end() - 1, time - nearby, {}, &Arrival::at);
    const auto last = std::ranges::lower_bound(first + 1, m_arrivals.end(), time + nearby, {}, &Arrival::at);
    const Seconds origin = std::ranges::min_element(first, last, {}, &Arrival::origin)->origin;
    return std::clamp<std::int64_t>(std::llround((time - origin).value * sampleRate), 0,
                                    std::ssize(m_frames) - 1);
}

void Capture::record(const QString& source)
{
    m_frames.reserve(std::size_t{sampleRate} * 300);
    QProcess parec;
    parec.start("parec", {"--device=" + source, "--raw", "--format=float32le", "--channels=2",
                          "--latency-msec=5", "--rate=" + QString::number(sampleRate)});
    while (!m_stopping && parec.waitForReadyRead(3000)) {
        const Seconds now = monotonicNow();
        const std::size_t before = m_frames.size();
        const std::size_t count = parec.bytesAvailable() / sizeof(Frame);
        m_frames.resize(before + count);
        parec.read(reinterpret_cast<char*>(m_frames.data() + before), qint64(count) * qint64(sizeof(Frame)));
        m_arrivals.push_back({now, now - Seconds(static_cast<double>(m_frames.size()) / sampleRate)});
    }
    parec.kill();
    parec.waitForFinished();
}

} // namespace holdline::bench
