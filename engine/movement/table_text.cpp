#include "engine/movement/table_text.h"

#include "engine/movement/speed_loss.h"

#include <cmath>

namespace holdline::movement {
namespace {

using std::to_string;

std::string directionRow(const DirectionTable& table, int y)
{
    std::string row;
    for (int x = table.lowest(); x <= table.highest(); ++x) {
        row += (row.empty() ? "" : ",") + to_string(table.directionOf({x, y}));
    }
    return row;
}

std::string trigArray(const std::string& name, const TrigTable& trig,
                      std::int64_t (TrigTable::*ratio)(int) const)
{
    std::string text = "static const int32_t " + name + "[HOLDLINE_DIRECTIONS] = {";
    for (int direction = 0; direction < trig.count(); ++direction) {
        text += (direction % 8 == 0 ? "\n    " : " ") + to_string((trig.*ratio)(direction)) + ",";
    }
    return text + "\n};\n\n";
}

constexpr const char* cFunctions =
    R"(/* The direction of any offset. One outside the table is halved until it fits. */
static inline int holdline_direction(int32_t x, int32_t y)
{
    while (x < HOLDLINE_LOWEST || x > HOLDLINE_HIGHEST || y < HOLDLINE_LOWEST || y > HOLDLINE_HIGHEST) {
        x /= 2;
        y /= 2;
    }
    return holdline_directions[HOLDLINE_HIGHEST - y][x - HOLDLINE_LOWEST];
}

/* One frame's step at a speed in points a frame, truncated towards zero. */
static inline int32_t holdline_step_x(int direction, int32_t speed)
{
    return (int32_t)((int64_t)speed * holdline_cos[direction] / HOLDLINE_ONE);
}

static inline int32_t holdline_step_y(int direction, int32_t speed)
{
    return (int32_t)((int64_t)speed * holdline_sin[direction] / HOLDLINE_ONE);
}

#endif
)";

} // namespace

std::string directionsCsv(const DirectionTable& table)
{
    std::string text;
    for (int y = table.highest(); y >= table.lowest(); --y) {
        text += directionRow(table, y) + "\n";
    }
    return text;
}

std::string lossCsv(const TrigTable& trig, Stepping stepping, const LossGrid& grid)
{
    std::string text = "direction";
    for (int speed = 1; speed <= grid.maxSpeed; speed += grid.speedStep) {
        text += "," + to_string(speed);
    }
    for (int direction = 0; direction < trig.count(); direction += grid.directionStep) {
        text += "\n" + to_string(direction);
        for (int speed = 1; speed <= grid.maxSpeed; speed += grid.speedStep) {
            text += "," + to_string(std::lround(lossPercent(trig, direction, speed, stepping)));
        }
    }
    return text + "\n";
}

std::string trigCsv(const TrigTable& trig)
{
    std::string text = "direction,sin,cos\n";
    for (int direction = 0; direction < trig.count(); ++direction) {
        text += to_string(direction) + "," + to_string(trig.sine(direction)) + "," +
                to_string(trig.cosine(direction)) + "\n";
    }
    return text;
}

std::string cHeader(const DirectionTable& table)
{
    std::string text = "/* Integer movement tables, written by Holdline. Direction 0 is +x; they count\n"
                       "   towards +y, and angles are rounded ";
    text += table.rounding() == Rounding::Floor ? "down. */\n" : "to the nearest. */\n";
    text += "#ifndef HOLDLINE_MOVEMENT_H\n#define HOLDLINE_MOVEMENT_H\n\n#include <stdint.h>\n\n";
    text += "#define HOLDLINE_DIRECTIONS " + to_string(table.count()) + "\n";
    text += "#define HOLDLINE_SIZE " + to_string(table.size()) + "\n";
    text += "#define HOLDLINE_LOWEST (" + to_string(table.lowest()) + ")\n";
    text += "#define HOLDLINE_HIGHEST " + to_string(table.highest()) + "\n";
    text += "#define HOLDLINE_ONE " + to_string(TrigTable::one) + " /* 1.0 among sines and cosines */\n\n";

    text += "/* Rows run from y = HOLDLINE_HIGHEST down, columns from x = HOLDLINE_LOWEST up. */\n";
    text += table.count() <= 256 ? "static const uint8_t" : "static const uint16_t";
    text += " holdline_directions[HOLDLINE_SIZE][HOLDLINE_SIZE] = {\n";
    for (int y = table.highest(); y >= table.lowest(); --y) {
        text += "    {" + directionRow(table, y) + "},\n";
    }
    text += "};\n\n";

    const TrigTable trig(table.count());
    return text + trigArray("holdline_sin", trig, &TrigTable::sine) +
           trigArray("holdline_cos", trig, &TrigTable::cosine) + cFunctions;
}

} // namespace holdline::movement
