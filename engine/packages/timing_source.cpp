#include "engine/packages/timing_source.h"

#include "engine/files/file_io.h"
#include "engine/formats/midi_file.h"
#include "engine/packages/open_song.h"

#include <QFile>

#include <algorithm>
#include <map>

namespace holdline {
namespace {

constexpr qint64 maxMidiBytes = qint64{16} << 20;

/// A MIDI file starts with its music, at 120 BPM in 4/4 unless it says otherwise.
TimingSource timingOfMidi(const MidiFile& file)
{
    std::map<std::int64_t, double> tempos{{0, 120}};
    std::map<std::int64_t, Metre> metres{{0, {}}};
    for (const MidiEvent& event : file.events) {
        if (event.is(MidiEvent::setTempo) && event.bpm() > 0) {
            // The file holds whole microseconds a beat, so 170 BPM is written as 170.00008.
            const double plain = std::round(event.bpm() * 100) / 100;
            tempos[event.tick] = std::abs(60e6 / plain - 60e6 / event.bpm()) < 1 ? plain : event.bpm();
        } else if (event.is(MidiEvent::timeSignature) && event.byte(0) > 0 && event.byte(1) <= 6) {
            metres[event.tick] = {static_cast<double>(event.byte(0)), 1 << event.byte(1)};
        }
    }
    TimingSource timing;
    const auto tickOf = [&](std::int64_t tick) {
        return fromBeats(static_cast<double>(tick) / file.ticksPerBeat);
    };
    double last = 0;
    for (const auto& [tick, bpm] : tempos) {
        if (std::exchange(last, bpm) != bpm) {
            timing.events.push_back({.tick = tickOf(tick), .value = Tempo{.bpm = bpm}});
        }
    }
    for (const auto& [tick, metre] : metres) {
        timing.events.push_back({.tick = tickOf(tick), .value = metre});
    }
    return timing;
}

} // namespace

std::vector<TimingSource> readTimings(const QString& path)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly) && isMidi(file.read(32))) {
        return {timingOfMidi(readMidi(path, readFile(path, maxMidiBytes)))};
    }
    const Song song = openSong(path).song;
    std::vector<TimingSource> timings;
    for (const Chart& chart : song.charts) {
        TimingSource timing{QString::fromStdString(chart.info().name), chart.info().offset, {}};
        std::optional<double> bpm;
        for (const Event& event : chart.events()) {
            const Tempo* tempo = event.as<Tempo>();
            // Some formats repeat the tempo only to start a bar, or to change the volume.
            const bool repeats = tempo && bpm && *tempo == Tempo{.bpm = bpm} && event.tick != Tick(0);
            if ((tempo && !repeats) || event.as<Metre>()) {
                timing.events.push_back({.tick = event.tick, .value = event.value});
            }
            bpm = tempo && tempo->bpm ? tempo->bpm : bpm;
        }
        if (std::ranges::none_of(timings, [&](const TimingSource& other) {
                return other.offset == timing.offset && other.events == timing.events;
            })) {
            timings.push_back(std::move(timing));
        }
    }
    return timings;
}

} // namespace holdline
