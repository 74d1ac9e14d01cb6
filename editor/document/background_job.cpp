#include "editor/document/background_job.h"

#include <QTimer>

namespace holdline {

BackgroundJob::BackgroundJob()
{
    m_worker.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_worker.waitForDone();
}

void BackgroundJob::start(std::function<Delivery(const Cancelled&)> work)
{
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    const auto run = [this, work = std::move(work), cancelled = m_cancelled] {
        const Delivery deliver = work([&] { return cancelled->load(); });
        QMetaObject::invokeMethod(this, [this, deliver, cancelled] {
            if (!*cancelled) {
                m_cancelled.reset();
                deliver();
            }
        });
    };
    // The change that calls for the job is drawn first, instead of competing with it.
    QTimer::singleShot(1, this, [this, run, cancelled = m_cancelled] {
        if (!*cancelled) {
            m_worker.start(run);
        }
    });
}

void BackgroundJob::cancel()
{
    m_worker.clear();
    if (m_cancelled) {
        *std::exchange(m_cancelled, nullptr) = true;
    }
}

} // namespace holdline
