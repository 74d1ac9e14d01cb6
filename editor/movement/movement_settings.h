#pragma once

#include "engine/movement/budget.h"
#include "engine/movement/limits.h"
#include "engine/movement/route.h"

#include <QObject>
#include <QVariantMap>

#include <map>

namespace holdline {

// clang-format off
enum class Setting {
    Directions, TableSize, Rounding, Stepping, Coloring,
    BulletRange, BulletRadius, TargetX, TargetY,
    WalkSpeed, Tolerance, StartX, StartY, EndX, EndY,
    PolarSpeed, MaxSpeed, LossLimit,
    Fps, Ppm, Ppc, Cpr, PackingMs, NetworkMs, PollingMs, MaxDelayMs, WorldSize, MinSpeed, SpeedStep,
    Gravity, GravityStep, AttackInterval, AttackStep, Range, HitRadius,
};
// clang-format on

struct SettingSpec {
    const char* key;   ///< Names it in presets, and names its field.
    const char* label; ///< With its unit; translated in the context "MovementSettings".
    movement::Range range;
    double usual = 0;
    int decimals = 0;
};

const SettingSpec& specOf(Setting setting);
QString labelOf(Setting setting);

struct SettingChoice {
    QString text;
    double value = 0;
};

/// Empty for a setting that takes any number in its range.
std::vector<SettingChoice> choicesOf(Setting setting);

/// The values that the panel's views share. They are always within their ranges.
class MovementSettings : public QObject {
    Q_OBJECT

public:
    using Values = std::map<Setting, double>;

    explicit MovementSettings(QObject* parent = nullptr);

    double value(Setting setting) const { return m_values.at(setting); }
    int whole(Setting setting) const { return static_cast<int>(value(setting)); }
    static bool accepts(Setting setting, double value);
    /// Changes all of them, or none if one is not accepted.
    bool set(const Values& values);
    void setWaypoints(std::vector<movement::Offset> waypoints);

    QVariantMap toMap() const;
    /// What is missing or not accepted takes its usual value.
    void restore(const QVariantMap& map);

    movement::Mover mover() const;
    movement::Route route() const;
    movement::Design design() const;

signals:
    void changed();

private:
    Values m_values;
    std::vector<movement::Offset> m_waypoints;
};

} // namespace holdline
