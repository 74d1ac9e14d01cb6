#include "engine/checks/demands.h"

namespace holdline {
namespace {

void findOutsideAudio(const Moment& moment, Findings& found)
{
    // A note on the very first sample may come out a hair before it.
    constexpr Seconds slack{0.005};
    const Seconds time = moment.chart.timeAt(moment.tick);
    const bool isEarly = time < -slack;
    if (!isEarly && !(moment.audioLength && time > *moment.audioLength + slack)) {
        return;
    }
    for (const Note* note : moment.notes) {
        if (isRequired(moment.kindOf(*note))) {
            found.push_back(
                {.note = note->id,
                 .message = isEarly ? translatable("Core", "This note is %1 s before the audio starts.")
                                    : translatable("Core", "This note is %1 s after the audio ends."),
                 .figure = isEarly ? -time.value : (time - *moment.audioLength).value});
        }
    }
}

} // namespace

extern const Check outsideAudioCheck{"outside-audio", translatable("Core", "Outside the audio"),
                                     findOutsideAudio};

} // namespace holdline
