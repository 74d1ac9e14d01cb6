#pragma once

#include <QImage>

namespace holdline {

class Chart;

/// A piece's notes and bands, and marks for its events, with time running upward.
QImage patternPicture(const Chart& piece, QSize size, qreal pixelRatio);

} // namespace holdline
