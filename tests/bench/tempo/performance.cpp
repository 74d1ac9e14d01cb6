#include "tests/bench/tempo/performance.h"

namespace holdline::test {
namespace {

/// Roughly normal, with this standard deviation.
double slip(std::mt19937& dice, double deviation)
{
    double sum = 0;
    for (int term = 0; term < 3; ++term) {
        sum += between(dice, -deviation, deviation);
    }
    return sum;
}

/// When each beat is played.
std::vector<double> playedBeats(double bpm, double freedom, std::mt19937& dice)
{
    const double slowPhase = between(dice, 0, 1);
    std::vector<double> beats;
    double wander = 0;
    for (double time = 0.3; time < Performance::seconds + 2;) {
        const auto count = static_cast<double>(beats.size());
        beats.push_back(time + slip(dice, 0.006 * freedom));
        wander = 0.9 * wander + slip(dice, 0.005);
        const double slow = 0.03 * std::sin(2 * std::numbers::pi * (time / 25 + slowPhase));
        const double phrase = -0.015 * std::cos(2 * std::numbers::pi * count / 16);
        time += 60 / bpm / (1 + freedom * (wander + slow + phrase));
    }
    return beats;
}

/// What holds at some tick.
struct Metre {
    Metre(const MidiFile& file, std::int64_t tick)
    {
        for (const MidiEvent& event : file.events) {
            if (event.tick > tick) {
                break;
            }
            bpm = event.is(MidiEvent::setTempo) ? event.bpm() : bpm;
            if (event.is(MidiEvent::timeSignature)) {
                inQuarters = event.byte(1) == 2;
                beatsInBar = event.byte(0);
                since = event.tick;
            }
        }
    }

    double bpm = 120;
    bool inQuarters = true;
    std::int64_t beatsInBar = 0; ///< 0 if the file does not say.
    std::int64_t since = 0;
};

} // namespace

bool startsNote(const MidiEvent& event)
{
    return event.status >> 4 == 9 && event.byte(1) > 0;
}

void muteChannel(MidiFile& file, int channel)
{
    std::erase_if(file.events, [&](const MidiEvent& event) {
        return startsNote(event) && (event.status & 15) == channel;
    });
}

std::optional<Performance> perform(const MidiFile& file, const Playing& playing, std::mt19937& dice)
{
    const auto firstNote = std::ranges::find_if(file.events, [&](const MidiEvent& event) {
        return startsNote(event) && event.tick >= playing.fromTick;
    });
    if (firstNote == file.events.end()) {
        return std::nullopt;
    }
    const Metre metre(file, firstNote->tick);
    if (!metre.inQuarters || metre.bpm < 70 || metre.bpm > 200) {
        return std::nullopt;
    }

    Performance performance{{}, playedBeats(metre.bpm, playing.freedom, dice), {}};
    std::vector<double>& beats = performance.beats;
    const std::int64_t start = firstNote->tick / file.ticksPerBeat * file.ticksPerBeat;
    std::map<std::pair<int, int>, double> lastOnKey;
    int notes = 0;
    for (const MidiEvent& event : file.events) {
        const double beat = static_cast<double>(event.tick - start) / file.ticksPerBeat;
        if (beat + 1 >= static_cast<double>(beats.size())) {
            break;
        }
        if (beat < 0 && startsNote(event)) {
            continue;
        }
        const auto whole = static_cast<std::size_t>(std::max(beat, 0.0));
        double time = beat < 0 ? 0 : std::lerp(beats[whole], beats[whole + 1], beat - std::floor(beat));
        if (event.status >> 5 == 4) {
            // The presses and releases of one key keep their order.
            double& last = lastOnKey[{event.status & 15, event.byte(0)}];
            time = last =
                std::max(last, time + (startsNote(event) ? slip(dice, 0.008 * playing.freedom) : -0.02));
            notes += startsNote(event) ? 1 : 0;
        }
        performance.events.emplace(time, event);
    }
    std::erase_if(beats, [](double time) { return time >= Performance::seconds; });
    for (std::int64_t beat = 0; beat < std::ssize(beats); ++beat) {
        const std::int64_t tick = start + beat * file.ticksPerBeat;
        const Metre here(file, tick);
        if (here.beatsInBar > 0 && (tick - here.since) % (here.beatsInBar * file.ticksPerBeat) == 0) {
            performance.barStarts.push_back(beats[beat]);
        }
    }
    return notes < std::ssize(beats) ? std::nullopt : std::optional(performance);
}

} // namespace holdline::test
