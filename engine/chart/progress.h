#pragma once

#include <functional>

namespace holdline {

/// Hears how far a long job has come, from 0 to 1, on the job's thread. Returning false cancels the job.
using Progress = std::function<bool(double fraction)>;

} // namespace holdline
