#include "editor/plots/figure.h"

#include <QPalette>

#include <cmath>
#include <numbers>

namespace holdline {

QColor inkColor(Ink ink, const QPalette& palette)
{
    // The hues are Okabe and Ito's, darkened where the background is light.
    const bool isDark = palette.base().color().lightness() < 128;
    QColor text = palette.color(QPalette::Active, QPalette::Text);
    switch (ink) {
    case Ink::Text:
        break;
    case Ink::Faint:
        text.setAlpha(110);
        break;
    case Ink::Blue:
        return isDark ? QColor(0x56b4e9) : QColor(0x0072b2);
    case Ink::Orange:
        return isDark ? QColor(0xe69f00) : QColor(0xb87f00);
    case Ink::Green:
        return isDark ? QColor(0x1fc296) : QColor(0x008763);
    case Ink::Red:
        return isDark ? QColor(0xf07830) : QColor(0xc05500);
    case Ink::Purple:
        return isDark ? QColor(0xcc79a7) : QColor(0xa85083);
    }
    return text;
}

QList<QPointF> circlePoints(QPointF centre, double radius)
{
    constexpr int sides = 96;
    QList<QPointF> points;
    points.reserve(sides + 1);
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / sides;
        points << centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    return points;
}

} // namespace holdline
