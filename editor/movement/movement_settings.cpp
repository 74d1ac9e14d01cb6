#include "editor/movement/movement_settings.h"

#include <algorithm>
#include <cmath>

namespace holdline {
namespace {

const std::map<Setting, SettingSpec>& settingSpecs()
{
    namespace bounds = movement::bounds;
    static const std::map<Setting, SettingSpec> specs{
        {Setting::Directions,
         {"directions", QT_TRANSLATE_NOOP("MovementSettings", "Directions"), bounds::directions, 64}},
        {Setting::TableSize,
         {"tableSize", QT_TRANSLATE_NOOP("MovementSettings", "Table width (cells)"), bounds::tableSize, 32}},
        {Setting::Rounding, {"rounding", QT_TRANSLATE_NOOP("MovementSettings", "Angle rounding"), {0, 1}, 0}},
        {Setting::Stepping,
         {"stepping", QT_TRANSLATE_NOOP("MovementSettings", "Fractions of a point"), {0, 2}, 0}},
        {Setting::Coloring, {"coloring", QT_TRANSLATE_NOOP("MovementSettings", "Colour by"), {0, 1}, 0}},
        {Setting::BulletRange,
         {"bulletRange", QT_TRANSLATE_NOOP("MovementSettings", "Range (cells)"), {1, 128}, 32}},
        {Setting::BulletRadius,
         {"bulletRadius", QT_TRANSLATE_NOOP("MovementSettings", "Hit radius (cells)"), {0.01, 128}, 1, 2}},
        {Setting::TargetX,
         {"targetX", QT_TRANSLATE_NOOP("MovementSettings", "Target x (cells)"), {-128, 128}, 13}},
        {Setting::TargetY,
         {"targetY", QT_TRANSLATE_NOOP("MovementSettings", "Target y (cells)"), {-128, 128}, 15}},
        {Setting::WalkSpeed,
         {"walkSpeed", QT_TRANSLATE_NOOP("MovementSettings", "Speed (points/frame)"), bounds::speed, 20}},
        {Setting::Tolerance,
         {"tolerance", QT_TRANSLATE_NOOP("MovementSettings", "Tolerance (points)"), {1, 1000}, 5}},
        {Setting::StartX,
         {"startX", QT_TRANSLATE_NOOP("MovementSettings", "Start x (points)"), bounds::coordinate, 60}},
        {Setting::StartY,
         {"startY", QT_TRANSLATE_NOOP("MovementSettings", "Start y (points)"), bounds::coordinate, 200}},
        {Setting::EndX,
         {"endX", QT_TRANSLATE_NOOP("MovementSettings", "End x (points)"), bounds::coordinate, 940}},
        {Setting::EndY,
         {"endY", QT_TRANSLATE_NOOP("MovementSettings", "End y (points)"), bounds::coordinate, 780}},
        {Setting::PolarSpeed,
         {"polarSpeed", QT_TRANSLATE_NOOP("MovementSettings", "Speed (points/frame)"), bounds::speed, 5}},
        {Setting::MaxSpeed,
         {"maxSpeed",
          QT_TRANSLATE_NOOP("MovementSettings", "Fastest shown (points/frame)"),
          {4, bounds::speed.most},
          31}},
        {Setting::LossLimit,
         {"lossLimit", QT_TRANSLATE_NOOP("MovementSettings", "Loss limit (%)"), bounds::lossLimit, 10, 1}},
        {Setting::Fps,
         {"fps", QT_TRANSLATE_NOOP("MovementSettings", "FPS (frames a second)"), bounds::fps, 10}},
        {Setting::Ppm,
         {"ppm", QT_TRANSLATE_NOOP("MovementSettings", "PPM (points a metre)"), bounds::points, 100}},
        {Setting::Ppc,
         {"ppc", QT_TRANSLATE_NOOP("MovementSettings", "PPC (points a cell)"), bounds::points, 50}},
        {Setting::Cpr,
         {"cpr", QT_TRANSLATE_NOOP("MovementSettings", "CPR (cells a region)"), bounds::points, 32}},
        {Setting::PackingMs,
         {"packingMs", QT_TRANSLATE_NOOP("MovementSettings", "Packing delay (ms)"), bounds::delay, 10, 1}},
        {Setting::NetworkMs,
         {"networkMs", QT_TRANSLATE_NOOP("MovementSettings", "Network delay (ms)"), bounds::delay, 100, 1}},
        {Setting::PollingMs,
         {"pollingMs", QT_TRANSLATE_NOOP("MovementSettings", "Server polling (ms)"), bounds::delay, 10, 1}},
        {Setting::MaxDelayMs,
         {"maxDelayMs",
          QT_TRANSLATE_NOOP("MovementSettings", "Longest delay (ms)"),
          {1, bounds::delay.most},
          170,
          1}},
        {Setting::WorldSize,
         {"worldSize", QT_TRANSLATE_NOOP("MovementSettings", "World size (m)"), bounds::measure, 1000, 4}},
        {Setting::MinSpeed,
         {"minSpeed", QT_TRANSLATE_NOOP("MovementSettings", "Slowest speed (m/s)"), bounds::measure, 0.1, 4}},
        {Setting::SpeedStep,
         {"speedStep", QT_TRANSLATE_NOOP("MovementSettings", "Speed step (m/s)"), bounds::measure, 0.01, 4}},
        {Setting::Gravity,
         {"gravity", QT_TRANSLATE_NOOP("MovementSettings", "Gravity (m/s²)"), bounds::measure, 10, 4}},
        {Setting::GravityStep,
         {"gravityStep", QT_TRANSLATE_NOOP("MovementSettings", "Gravity step (m/s²)"), bounds::measure, 1,
          4}},
        {Setting::AttackInterval,
         {"attackInterval", QT_TRANSLATE_NOOP("MovementSettings", "Attack interval (s)"), bounds::measure, 1,
          4}},
        {Setting::AttackStep,
         {"attackStep", QT_TRANSLATE_NOOP("MovementSettings", "Attack step (%)"), bounds::percent, 12, 2}},
        {Setting::Range,
         {"range", QT_TRANSLATE_NOOP("MovementSettings", "Range (m)"), bounds::measure, 16, 4}},
        {Setting::HitRadius,
         {"hitRadius", QT_TRANSLATE_NOOP("MovementSettings", "Hit radius (m)"), bounds::measure, 0.5, 4}},
    };
    return specs;
}

} // namespace

const SettingSpec& specOf(Setting setting)
{
    return settingSpecs().at(setting);
}

QString labelOf(Setting setting)
{
    return QCoreApplication::translate("MovementSettings", specOf(setting).label);
}

std::vector<SettingChoice> choicesOf(Setting setting)
{
    std::vector<SettingChoice> choices;
    if (setting == Setting::Directions) {
        const movement::Range range = movement::bounds::directions;
        for (auto count = static_cast<int>(range.least); count <= range.most; count *= 2) {
            choices.push_back({QString::number(count), static_cast<double>(count)});
        }
    } else if (setting == Setting::Rounding) {
        choices = {{MovementSettings::tr("Floor"), 0}, {MovementSettings::tr("Nearest"), 1}};
    } else if (setting == Setting::Stepping) {
        choices = {{MovementSettings::tr("Truncate"), 0},
                   {MovementSettings::tr("Round"), 1},
                   {MovementSettings::tr("Carry"), 2}};
    } else if (setting == Setting::Coloring) {
        choices = {{MovementSettings::tr("Direction"), 0}, {MovementSettings::tr("Error"), 1}};
    }
    return choices;
}

MovementSettings::MovementSettings(QObject* parent) : QObject(parent)
{
    restore({});
}

bool MovementSettings::accepts(Setting setting, double value)
{
    const SettingSpec& spec = specOf(setting);
    const std::vector<SettingChoice> choices = choicesOf(setting);
    return spec.range.contains(value) && (spec.decimals > 0 || value == std::floor(value)) &&
           (choices.empty() || std::ranges::count(choices, value, &SettingChoice::value) > 0);
}

bool MovementSettings::set(const Values& values)
{
    Values next = m_values;
    for (const auto& [setting, number] : values) {
        if (!accepts(setting, number)) {
            return false;
        }
        next[setting] = number;
    }
    if (next != m_values) {
        m_values = std::move(next);
        emit changed();
    }
    return true;
}

void MovementSettings::setWaypoints(std::vector<movement::Offset> waypoints)
{
    m_waypoints = std::move(waypoints);
    emit changed();
}

QVariantMap MovementSettings::toMap() const
{
    QVariantMap map;
    for (const auto& [setting, number] : m_values) {
        map[specOf(setting).key] = number;
    }
    QVariantList waypoints;
    for (const movement::Offset waypoint : m_waypoints) {
        waypoints << QPoint(waypoint.x, waypoint.y);
    }
    map["waypoints"] = waypoints;
    return map;
}

void MovementSettings::restore(const QVariantMap& map)
{
    for (const auto& [setting, spec] : settingSpecs()) {
        const double number = map.value(spec.key, spec.usual).toDouble();
        m_values[setting] = accepts(setting, number) ? number : spec.usual;
    }
    m_waypoints.clear();
    for (const QVariant& waypoint : map["waypoints"].toList()) {
        const QPoint point = waypoint.toPoint();
        if (accepts(Setting::EndX, point.x()) && accepts(Setting::EndY, point.y())) {
            m_waypoints.push_back({point.x(), point.y()});
        }
    }
    emit changed();
}

movement::Mover MovementSettings::mover() const
{
    return {whole(Setting::Directions), whole(Setting::TableSize),
            static_cast<movement::Rounding>(whole(Setting::Rounding)),
            static_cast<movement::Stepping>(whole(Setting::Stepping))};
}

movement::Route MovementSettings::route() const
{
    return {{whole(Setting::StartX), whole(Setting::StartY)},
            {whole(Setting::EndX), whole(Setting::EndY)},
            m_waypoints,
            whole(Setting::WalkSpeed)};
}

movement::Design MovementSettings::design() const
{
    return {.fps = value(Setting::Fps),
            .ppm = value(Setting::Ppm),
            .ppc = value(Setting::Ppc),
            .cpr = value(Setting::Cpr),
            .directions = value(Setting::Directions),
            .rounding = static_cast<movement::Rounding>(whole(Setting::Rounding)),
            .packingMs = value(Setting::PackingMs),
            .networkMs = value(Setting::NetworkMs),
            .pollingMs = value(Setting::PollingMs),
            .maxDelayMs = value(Setting::MaxDelayMs),
            .worldSize = value(Setting::WorldSize),
            .minSpeed = value(Setting::MinSpeed),
            .speedStep = value(Setting::SpeedStep),
            .gravity = value(Setting::Gravity),
            .gravityStep = value(Setting::GravityStep),
            .attackInterval = value(Setting::AttackInterval),
            .attackStepPercent = value(Setting::AttackStep),
            .range = value(Setting::Range),
            .hitRadius = value(Setting::HitRadius)};
}

} // namespace holdline
