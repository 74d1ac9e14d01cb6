#pragma once

#include "engine/edit/draft.h"

#include <QStringList>

namespace holdline {

/// One row of the inspector: a property of notes or of events, as text or as one of some choices.
template <class Thing>
struct Field {
    QString name; ///< Its widget's object name.
    QString label;
    QString help;
    /// Empty if the thing has no such property. For a choice, its index.
    std::function<std::optional<QString>(const Chart&, const Thing&)> read;
    /// Throws Refusal for text that it cannot use.
    std::function<void(const Chart&, Thing&, const QString&)> write;
    std::function<QStringList(const Chart&)> choices;
};

std::vector<Field<Note>> noteFields();
std::vector<Field<Event>> eventFields();

} // namespace holdline
