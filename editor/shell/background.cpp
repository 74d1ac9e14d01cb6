#include "editor/shell/background.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QSemaphore>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

namespace holdline {
namespace {

/// A job that ends within this is simply waited for: nothing else happens in between.
constexpr int instantMilliseconds = 20;
constexpr int quickMilliseconds = 300;
constexpr int progressSteps = 1000;

/// QFuture passes on only QException whole, so the job's exception travels as its result.
using Outcome = std::exception_ptr;

QFuture<Outcome> start(std::function<void(const Progress&)> job, std::shared_ptr<QSemaphore> ended)
{
    // Abandoned jobs may still be running, and this one must not wait for them.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), pool.activeThreadCount() + 1));
    return QtConcurrent::run([job = std::move(job), ended = std::move(ended)](QPromise<Outcome>& promise) {
        const QSemaphoreReleaser atEnd(*ended);
        promise.setProgressRange(0, progressSteps);
        try {
            job([&](double fraction) {
                promise.setProgressValue(static_cast<int>(fraction * (progressSteps - 1)));
                return !promise.isCanceled();
            });
        } catch (...) {
            promise.addResult(std::current_exception());
        }
    });
}

/// Until the job ends, or the user closes the dialog.
void showProgress(QWidget& window, const QString& label, QFutureWatcherBase& watcher, QEventLoop& loop)
{
    QProgressDialog dialog(&window);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setRange(0, 0);
    dialog.setWindowModality(Qt::WindowModal);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&dialog](int value) {
        dialog.setMaximum(value > 0 ? progressSteps : 0);
        dialog.setValue(value);
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, &QFutureWatcherBase::cancel);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
}

void paintWhileWaiting(QWidget& window, const QString& label, Cancelling cancelling,
                       const QFuture<Outcome>& future)
{
    QFutureWatcher<Outcome> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(quickMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();

    if (!future.isFinished()) {
        showProgress(window, label, watcher, loop);
    }
    if (!future.isFinished() && cancelling != Cancelling::Abandons) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

} // namespace

bool runInBackground(QWidget& window, const QString& label, Cancelling cancelling,
                     std::function<void(const Progress&)> job)
{
    const auto ended = std::make_shared<QSemaphore>();
    QFuture<Outcome> future = start(std::move(job), ended);
    if (!ended->tryAcquire(1, instantMilliseconds)) {
        paintWhileWaiting(window, label, cancelling, future);
    }
    if (!future.isCanceled() || cancelling != Cancelling::Abandons) {
        future.waitForFinished();
    }
    if (!future.isCanceled() && future.resultCount() > 0) {
        std::rethrow_exception(future.result());
    }
    return !future.isCanceled();
}

} // namespace holdline
