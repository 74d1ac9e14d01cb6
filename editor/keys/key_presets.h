#pragma once

#include <QKeySequence>
#include <QMap>

#include <vector>

namespace holdline {

/// By command id. An empty list leaves the command with no key.
using KeyBindings = QMap<QString, QList<QKeySequence>>;

/// Another editor's habits, as changes to the default keys.
struct KeyPreset {
    QString name; ///< In the settings.
    QString label;
    KeyBindings keys;
    bool rightClickDeletes = false;
    QString firstTool; ///< The command of the tool to start in, if not the usual one.
};

/// The first is Holdline's own, and changes nothing.
std::vector<KeyPreset> keyPresets();

} // namespace holdline
