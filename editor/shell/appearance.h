#pragma once

#include <QLocale>

namespace holdline {

class Workspace;

/// Applies the remembered theme and text size. Call it before making widgets, which measure their text.
void applyAppearance();

/// The language that the user chose, or else the system's.
QLocale chosenLanguage();
double chosenTextScale();

void installAppearanceCommands(Workspace& workspace);

} // namespace holdline
