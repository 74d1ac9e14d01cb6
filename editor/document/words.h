#pragma once

#include "engine/chart/translatable.h"

#include <QCoreApplication>

#include <string>

namespace holdline {

inline QString translated(Message message)
{
    return QCoreApplication::translate("Core", message.text);
}

/// The label of a profile, a kind, a band style or a grade.
inline QString translatedLabel(const std::string& label)
{
    return QCoreApplication::translate("Profile", label.c_str());
}

} // namespace holdline
