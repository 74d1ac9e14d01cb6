#include "engine/audio/tempo/beat_stack.h"

#include "engine/audio/tempo/transient.h"

#include <algorithm>

namespace holdline {

BeatStack stackBeats(const AudioBuffer& audio, std::span<const Seconds> beats, Seconds radius)
{
    constexpr int mostAveraged = 4;
    const auto count = static_cast<int>(beats.size());
    BeatStack stack;
    stack.beatsPerRow = count <= BeatStack::mostRows
                            ? 1
                            : mostAveraged * (1 + (count - 1) / (mostAveraged * BeatStack::mostRows));
    stack.rows = count / stack.beatsPerRow;
    stack.levels.resize(static_cast<std::size_t>(stack.rows) * BeatStack::columns);

    const Seconds width = radius * 2 / BeatStack::columns;
    for (int row = 0; row < stack.rows; ++row) {
        const auto levels = std::span(stack.levels).subspan(row * BeatStack::columns, BeatStack::columns);
        for (const Seconds beat :
             beats.subspan(row * stack.beatsPerRow, std::min(stack.beatsPerRow, mostAveraged))) {
            for (int column = 0; column < BeatStack::columns; ++column) {
                const Seconds from = beat - radius + width * column;
                levels[column] += std::sqrt(slopeEnergy(audio, from, from + width));
            }
        }
        const auto [least, most] = std::ranges::minmax(levels);
        for (double& level : levels) {
            level = (level - least) / std::max(most - least, 1e-4);
        }
    }
    return stack;
}

} // namespace holdline
