#pragma once

#include <QByteArray>

namespace holdline {

class MovementView;

// A view's title, results and settings on one page, laid out as on screen but never scrolled.

QByteArray viewAsPng(const MovementView& view);
QByteArray viewAsPdf(const MovementView& view);

} // namespace holdline
