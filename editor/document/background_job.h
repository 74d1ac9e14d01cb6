#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace holdline {

/// Work on a snapshot, off the interface thread, of which only the latest matters.
class BackgroundJob : public QObject {
public:
    using Cancelled = std::function<bool()>;
    /// Runs on the interface thread, unless the job was cancelled or replaced first.
    using Delivery = std::function<void()>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Cancels the job before.
    void start(std::function<Delivery(const Cancelled&)> work);
    void cancel();
    bool isRunning() const { return m_cancelled != nullptr; }

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled;
    QThreadPool m_worker;
};

} // namespace holdline
