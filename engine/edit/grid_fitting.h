#pragma once

#include "engine/chart/beat_map.h"
#include "engine/edit/draft.h"

// Ways to fit a chart's grid to its music. Times are audio times. Notes stay on their beats. Each may throw
// Refusal.
namespace holdline {

/// Replaces the song offset, and every tempo, pause and metre.
void replaceTiming(Draft& draft, Seconds offset, std::span<const Event> events);

/// Whether the author has settled the bars: by placing notes on this timing, or by choosing a rare metre.
bool hasOwnBars(const Song& song, std::size_t chartIndex);

/// Replaces every tempo and pause with the map's. A chart with its own bars keeps them, and its beat 0 moves
/// as little as it can; any other takes the map's bars, and starts on the first bar of the audio. Where the
/// map is the chart's own grid, notes and bars stay where they are heard, even if it gained or lost beats
/// before.
void setGrid(Draft& draft, BeatMap map);

/// Takes the map's tempos within the span, and stretches one beat at each end to meet them. What lies before
/// and after stays where it is heard, notes too, even if the span now holds more beats or fewer.
void setGridWithin(Draft& draft, BeatMap map, TimeSpan span);

/// Changes the tempo that is in force on a tick.
void setTempoAround(Draft& draft, Tick tick, double bpm);

/// Multiplies every tempo, as when the BPM was taken for half or double. Tempo and metre changes stay where
/// they are heard.
void scaleTempo(Draft& draft, double factor);

void shiftGrid(Draft& draft, Seconds by);

/// Makes this tick the new beat 0. Tempo changes stay where they are heard.
void moveBeatZero(Draft& draft, Tick to);

/// Renumbers the beats so that the one nearest to the time starts a bar.
void startBarAt(Draft& draft, Seconds time);

/// Bends the tempo on either side of a tick so that it falls at the time, while the tempo changes before and
/// after it stay put. It adds a tempo change on the tick, so that later pins do not move it.
void pinTick(Draft& draft, Tick tick, Seconds time);

Tick nearestBeat(const Chart& chart, Seconds time);

} // namespace holdline
