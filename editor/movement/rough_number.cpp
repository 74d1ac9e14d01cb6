#include "editor/movement/rough_number.h"

#include "engine/files/text.h"

#include <cmath>

namespace holdline {

QString roughNumber(double number)
{
    if (std::abs(number) >= 100 || std::abs(number) < 1e-7) {
        return formatNumber(std::round(number));
    }
    return formatNumber(QString::number(number, 'g', 3).toDouble());
}

} // namespace holdline
