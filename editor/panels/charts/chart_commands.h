#pragma once

#include <QString>

namespace holdline {

class Chart;
class Workspace;

/// Its name, or its number from 1 if it has none.
QString chartTitle(const Chart& chart, std::size_t index);

/// Adding, duplicating, removing and switching charts, and the panels on the song and its statistics.
void installCharts(Workspace& workspace);

} // namespace holdline
