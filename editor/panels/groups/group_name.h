#pragma once

#include "engine/chart/chart.h"

#include <QCoreApplication>

namespace holdline {

/// Its own name, or one made from its place in the list.
inline QString groupName(const Chart& chart, std::size_t group)
{
    const std::string& name = chart.info().groups[group].name;
    if (!name.empty()) {
        return QString::fromStdString(name);
    }
    return group == 0 ? QCoreApplication::translate("GroupName", "Main")
                      : QCoreApplication::translate("GroupName", "Group %1").arg(group + 1);
}

} // namespace holdline
