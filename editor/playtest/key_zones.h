#pragma once

#include "engine/chart/band.h"

#include <QString>

class QSettings;

namespace holdline {

/// The keys of a play-test. They share the field equally, from left to right.
class KeyZones {
public:
    /// The keys that the user chose for this kind of field, or else the home row.
    KeyZones(const Chart& chart, const QSettings& settings);

    /// Remembers keys for this kind of field; none restores the usual ones. False if a key is there twice.
    static bool choose(const Chart& chart, QSettings& settings, const QString& keys);

    /// One character for each zone, in upper case.
    const QString& keys() const { return m_keys; }
    /// Takes a Qt::Key.
    std::optional<int> zoneOf(int key) const;
    Edges span(int zone) const;

private:
    QString m_keys;
    int m_lanes;
};

} // namespace holdline
