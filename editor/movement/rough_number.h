#pragma once

#include <QString>

namespace holdline {

/// A number for a sentence: its whole part, or three significant digits if that is more.
QString roughNumber(double number);

} // namespace holdline
