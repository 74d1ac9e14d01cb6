#include "editor/shell/background.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace holdline {
namespace {

constexpr int quickMilliseconds = 300;
constexpr int progressSteps = 1000;

/// QFuture passes on only QException whole, so the job's exception travels as its result.
using Outcome = std::exception_ptr;

QFuture<Outcome> start(std::function<void(const Progress&)> job)
{
    return QtConcurrent::run([job = std::move(job)](QPromise<Outcome>& promise) {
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

} // namespace

bool runInBackground(QWidget& window, const QString& label, Cancelling cancelling,
                     std::function<void(const Progress&)> job)
{
    QFutureWatcher<Outcome> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(start(std::move(job)));
    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(quickMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();

    if (!watcher.isFinished()) {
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
        if (cancelling == Cancelling::Never) {
            dialog.setCancelButton(nullptr);
        } else {
            QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, &QFutureWatcherBase::cancel);
        }
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        dialog.show();
        loop.exec();
    }
    if (!watcher.isCanceled() || cancelling != Cancelling::Abandons) {
        watcher.waitForFinished();
    }
    if (!watcher.isCanceled() && watcher.future().resultCount() > 0) {
        std::rethrow_exception(watcher.result());
    }
    return !watcher.isCanceled();
}

} // namespace holdline
