#pragma once

#include "engine/chart/profile.h"

#include <QIcon>

class QToolBar;

namespace holdline {

class Workspace;

/// Adds the commands that change the brush (kind, band style, snap), and the boxes that show it to the bar.
void installBrushBar(Workspace& workspace, QToolBar& bar);

QIcon iconOf(const NoteKind& kind);
QIcon iconOf(const BandStyle& style);
constexpr QSize noteIconSize{34, 20};

} // namespace holdline
