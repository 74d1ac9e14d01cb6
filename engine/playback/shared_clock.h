#pragma once

#include "engine/clock/monotonic_time.h"
#include "engine/clock/play_clock.h"

#include <mutex>

namespace holdline {

/// The clock between the interface, which starts and stops it, and the output thread, which corrects it.
/// The time is read under the lock, so that events are filed in order.
class SharedClock {
public:
    explicit SharedClock(TimeSource time) : m_time(std::move(time)) {}

    Seconds now() const { return m_time(); }

    /// Calls `use(clock, now)`.
    template <class Use>
    auto access(const Use& use)
    {
        const std::lock_guard lock(m_mutex);
        return use(m_clock, m_time());
    }

    /// As access(), for an event that ends the present run of sound. Returns the number of the next.
    template <class Use>
    int beginRun(const Use& use)
    {
        const std::lock_guard lock(m_mutex);
        use(m_clock, m_time());
        return ++m_run;
    }

    /// As access(), but does nothing if that run is over.
    template <class Use>
    void correct(int run, const Use& use)
    {
        const std::lock_guard lock(m_mutex);
        if (run == m_run) {
            use(m_clock, m_time());
        }
    }

private:
    TimeSource m_time;
    std::mutex m_mutex;
    PlayClock m_clock;
    int m_run = 0;
};

} // namespace holdline
