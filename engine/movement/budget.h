#pragma once

#include "engine/movement/direction_table.h"

#include <optional>

namespace holdline::movement {

/// How a game divides time and space, and what its design needs. A need of 0 asks for nothing.
struct Design {
    double fps = 10;
    double ppm = 100; ///< Points a metre.
    double ppc = 1;   ///< Points a cell.
    double cpr = 1;   ///< Cells a region.
    double directions = 256;
    Rounding rounding = Rounding::Floor;

    double packingMs = 0;
    double networkMs = 0;
    double pollingMs = 0;

    double maxDelayMs = 0;
    double worldSize = 0;      ///< Metres.
    double minSpeed = 0;       ///< Metres a second.
    double speedStep = 0;      ///< Metres a second.
    double gravity = 10;       ///< Metres a second squared.
    double gravityStep = 0;    ///< Metres a second squared.
    double attackInterval = 0; ///< Seconds.
    double attackStepPercent = 0;
    double range = 0;     ///< Metres.
    double hitRadius = 0; ///< Metres.
};

enum class Rule { Delay, AttackStep, MinSpeed, SteadySpeed, SpeedStep, Gravity, GravityStep, HitRadius, Aim };

/// The value that a rule sets a floor to.
enum class Knob { Fps, Ppm, Directions };

/// Below this many points a frame, speed depends too much on direction.
constexpr int steadyPointsPerFrame = 10;

/// Server cost is given as a multiple of the cost at this rate.
constexpr double referenceFps = 10;

struct Verdict {
    Rule rule{};
    Knob knob{};
    double current = 0;          ///< The knob's value in the design.
    std::optional<double> least; ///< The least whole value that meets the rule; empty if none does.
    /// What the design gets, in the rule's own unit: milliseconds of delay, a step of damage in percent,
    /// points a frame, points a frame squared, cells of radius or metres of miss.
    double achieved = 0;

    bool isMet() const { return least && current >= *least; }
};

/// One verdict for each rule that the design has a need for.
std::vector<Verdict> judgeDesign(const Design& design);

/// The verdict that asks most of a knob, among those that can be met.
std::optional<Verdict> bindingVerdict(const Design& design, Knob knob);

struct Recommendation {
    Design design; ///< With the least FPS, PPM and directions that serve; one that no rule needs is kept.
    std::optional<Rule> fpsRule;
    std::optional<Rule> ppmRule;
};

Recommendation recommend(const Design& design);

/// The mean wait for the next frame.
double frameDelayMs(double fps);
double commandDelayMs(const Design& design);
double relativeServerCost(double fps);
double rangeInCells(const Design& design);

/// What one axis of a position takes.
struct CoordinateBits {
    int plain = 0; ///< As one count of points.
    int region = 0;
    int cell = 0;
    int point = 0;
};

CoordinateBits coordinateBits(const Design& design);

} // namespace holdline::movement
