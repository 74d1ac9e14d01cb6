#pragma once

#include "engine/chart/easing.h"

#include <QString>

#include <vector>

namespace holdline {

struct NamedEasing {
    QString id;
    QString text;
    Easing easing;
};

/// The curved families that menus offer, each easing in.
std::vector<NamedEasing> easingFamilies();
/// The four modes, each quadratic.
std::vector<NamedEasing> easingModes();

} // namespace holdline
