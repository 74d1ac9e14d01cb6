#include "tests/support/plain_scan.h"

#include "engine/chart/census.h"

namespace holdline::test {
namespace {

/// Step by step, where the engine divides.
std::int64_t stepsHeld(const Chart& chart, const Note& node, Seconds time)
{
    const Tick step = chart.profile().holdComboStep;
    if (!node.parent || step == Tick()) {
        return 0;
    }
    const Tick start = chart.find(node.parent)->tick;
    const std::int64_t most = holdCombo(chart, node, node.tick);
    std::int64_t count = 0;
    while (count < most && chart.timeAt(step * (floorSteps(start, step) + count + 1)) <= time) {
        ++count;
    }
    return count;
}

} // namespace

Frame scanFrame(const Chart& chart, Seconds time, FormalTime reach)
{
    const Projector projector(chart, time, reach);
    Frame frame{.time = time};
    for (const Note& note : chart.notes()) {
        if (const auto placed = projector.place(note)) {
            frame.notes.push_back(*placed);
        }
        if (const auto band = projector.placeBand(note)) {
            frame.bands.push_back(*band);
        }
        frame.combo += (chart.profile().kindOf(note).counted && chart.timeAt(note.tick) <= time ? 1 : 0) +
                       stepsHeld(chart, note, time);
    }
    return frame;
}

QString differenceFromScan(const Scene& scene, Seconds time, FormalTime reach)
{
    const Frame indexed = scene.frameAt(time, {reach});
    const Frame scanned = scanFrame(scene.chart(), time, reach);
    if (indexed.notes == scanned.notes && indexed.bands == scanned.bands && indexed.combo == scanned.combo) {
        return {};
    }
    const auto counts = [](const Frame& frame) {
        return QString("%1 notes, %2 bands, combo %3")
            .arg(frame.notes.size())
            .arg(frame.bands.size())
            .arg(frame.combo);
    };
    return QString("at %1 s, reach %2: index %3; scan %4")
        .arg(time.value, 0, 'g', 17)
        .arg(reach.value)
        .arg(counts(indexed), counts(scanned));
}

} // namespace holdline::test
