#pragma once

#include "engine/chart/units.h"

#include <QString>

#include <atomic>
#include <complex>
#include <thread>
#include <vector>

namespace holdline::bench {

/// Records a PulseAudio source through `parec`, on a thread of its own, and dates each frame.
class Capture {
public:
    static constexpr int sampleRate = 48000;
    /// Left is the real part and right the imaginary.
    using Frame = std::complex<float>;

    explicit Capture(const QString& source);
    ~Capture() { stop(); }

    /// The rest may be called only after this.
    void stop();

    const std::vector<Frame>& frames() const { return m_frames; }
    /// The frame that was sounding at a monotonic time, held within the recording.
    std::size_t frameAt(Seconds time) const;

private:
    struct Arrival {
        Seconds at;
        Seconds origin; ///< When frame 0 sounded, had this block come with no delay.
    };

    void record(const QString& source);

    std::vector<Frame> m_frames;
    std::vector<Arrival> m_arrivals;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace holdline::bench
