#pragma once

#include <QString>

class QPushButton;

namespace holdline {

class Commands;

/// A button that runs a command under a shorter name, and is enabled when the command is.
QPushButton* commandButton(const Commands& commands, const QString& id, const QString& text);

} // namespace holdline
