#pragma once

#include <QIcon>

namespace holdline {

enum class Theme : std::uint8_t { Dark, Light };

/// Sets the whole application's style and palette. Widgets take their colours from the palette.
void applyTheme(Theme theme);

/// An icon from resources/icons/, drawn in the palette's text colour at whatever size it is shown.
QIcon themedIcon(const QString& name);

} // namespace holdline
