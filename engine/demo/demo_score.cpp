#include "engine/demo/demo_score.h"

#include <span>

namespace holdline::demo {
namespace {

// One bar to a line.
// clang-format off
constexpr auto verseTune = std::to_array<MelodyNote>({
    {0, 0.5, 69}, {0.5, 0.5, 72}, {1, 1, 76}, {2, 0.5, 74}, {2.5, 1.5, 72},
    {4, 0.5, 71}, {4.5, 0.5, 72}, {5, 1, 74}, {6, 2, 67},
    {8, 0.5, 67}, {8.5, 0.5, 71}, {9, 1, 74}, {10, 0.5, 76}, {10.5, 1.5, 79},
    {12, 1, 76}, {13, 0.5, 74}, {13.5, 0.5, 72}, {14, 2, 69},
});

constexpr auto chorusTune = std::to_array<MelodyNote>({
    {0, 0.75, 81}, {0.75, 0.75, 79}, {1.5, 0.5, 81}, {2, 1, 84}, {3, 0.5, 81}, {3.5, 0.5, 79},
    {4, 1, 79}, {5, 0.5, 74}, {5.5, 0.5, 76}, {6, 0.5, 79}, {6.5, 0.5, 81}, {7, 1, 83},
    {8, 0.75, 83}, {8.75, 0.75, 79}, {9.5, 0.5, 76}, {10, 1, 79}, {11, 0.5, 74}, {11.5, 0.5, 76},
    {12, 3, 76}, {15, 0.5, 76}, {15.5, 0.5, 79},
    {16, 0.75, 81}, {16.75, 0.75, 79}, {17.5, 0.5, 81}, {18, 1, 84}, {19, 0.5, 81}, {19.5, 0.5, 79},
    {20, 1, 79}, {21, 0.5, 74}, {21.5, 0.5, 79}, {22, 1, 83}, {23, 1, 86},
    {24, 0.75, 86}, {24.75, 0.75, 83}, {25.5, 0.5, 79}, {26, 1, 76}, {27, 1, 79},
    {28, 4, 81},
});

constexpr auto bridgeTune = std::to_array<MelodyNote>({
    {0, 3, 72}, {3, 1, 76},
    {4, 3, 74}, {7, 1, 79},
    {8, 3, 71}, {11, 1, 74},
    {12, 4, 76},
});

constexpr auto buildTune = std::to_array<MelodyNote>({
    {0, 1, 69}, {1, 1, 72}, {2, 1, 76}, {3, 1, 77},
    {4, 0.5, 71}, {4.5, 0.5, 74}, {5, 0.5, 79}, {5.5, 0.5, 74},
    {6, 0.5, 79}, {6.5, 0.5, 81}, {7, 0.5, 83}, {7.5, 0.5, 86},
});
// clang-format on

} // namespace

std::vector<MelodyNote> melody()
{
    std::vector<MelodyNote> notes;
    const auto place = [&](std::span<const MelodyNote> tune, double start) {
        for (const MelodyNote& note : tune) {
            notes.push_back({start + note.beat, note.length, note.pitch});
        }
    };
    place(verseTune, verse);
    place(chorusTune, chorus);
    place(bridgeTune, bridge);
    place(buildTune, build);
    place(chorusTune, finale);
    return notes;
}

Chord chordAt(double beat)
{
    // F major 7, G, E minor 7, A minor.
    constexpr auto progression = std::to_array<Chord>(
        {{41, {57, 60, 64, 65}}, {43, {55, 59, 62, 67}}, {40, {55, 59, 62, 64}}, {45, {57, 60, 64, 69}}});
    return progression[static_cast<std::size_t>(beat / 4) % progression.size()];
}

} // namespace holdline::demo
