#pragma once

#include "engine/audio/progress.h"

#include <QString>

class QWidget;

namespace holdline {

enum class Cancelling : std::uint8_t {
    Never,
    Waits,    ///< The job is told through its Progress, and waited for.
    Abandons, ///< The job is left to end by itself, so it must own all that it touches.
};

/// Runs a job on another thread and returns when it ends, false if it was cancelled. What it throws is thrown
/// again here. The window keeps painting but takes no input, and shows progress if the job is not quick.
bool runInBackground(QWidget& window, const QString& label, Cancelling cancelling,
                     std::function<void(const Progress&)> job);

} // namespace holdline
