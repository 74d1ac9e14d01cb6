#include "engine/movement/integer_frame.h"

#include <algorithm>

namespace holdline::movement {
namespace {

Edges edgesAround(const IntegerEngine& engine, std::int64_t centre, double width)
{
    const double half = engine.onPoint(width) / 2;
    return {engine.toLanes(centre) - half, engine.toLanes(centre) + half};
}

/// Adds a straight band for each leg that lies in the part of the band that is on screen.
void addLegs(const IntegerEngine& engine, const Slide& slide, const FrameBand& band,
             std::vector<FrameBand>& bands)
{
    const auto count = static_cast<int>(slide.legs.size());
    const double shown = band.to.fraction - band.from.fraction;
    const int first = std::clamp(static_cast<int>(band.from.fraction * count), 0, count - 1);
    const int last = std::clamp(static_cast<int>(std::ceil(band.to.fraction * count)) - 1, first, count - 1);
    for (int index = first; index <= last; ++index) {
        const Leg& leg = slide.legs[index];
        const double start = static_cast<double>(index) / count;
        const double end = (index + 1.0) / count;
        const BandShape shape{edgesAround(engine, leg.fromX, band.shape.at(start).width()),
                              edgesAround(engine, leg.toX, band.shape.at(end).width())};
        const auto joint = [&](double fraction) {
            const double along = (fraction - band.from.fraction) / shown;
            return BandEnd{std::lerp(band.from.depth, band.to.depth, along), fraction, {}, true};
        };
        const auto onLeg = [&](BandEnd at) {
            at.fraction = std::clamp(at.fraction * count - index, 0.0, 1.0);
            at.edges = shape.at(at.fraction);
            return at;
        };
        const auto opacityAt = [&](double fraction) {
            return std::lerp(band.opacity[0], band.opacity[1], fraction);
        };
        bands.push_back({band.id,
                         onLeg(index == first ? band.from : joint(start)),
                         onLeg(index == last ? band.to : joint(end)),
                         shape,
                         band.style,
                         band.held && index == first,
                         {opacityAt(start), opacityAt(end)}});
    }
}

} // namespace

Frame integerFrame(const IntegerEngine& engine, const Scene& scene, Seconds time, const View& view)
{
    const Chart& chart = scene.chart();
    Frame frame = scene.frameAt(engine.timeOf(engine.frameShowing(time)), view);
    const double pointsDeep = view.reach.value * static_cast<double>(engine.pointsPerSecond(chart));
    const auto snapDepth = [&](double& depth) {
        depth = std::clamp(std::round(depth * pointsDeep) / pointsDeep, nearDepth, farDepth);
    };
    const auto snapEdges = [&](Edges& edges) {
        edges = edgesAround(engine, engine.toPoints(edges.centre()), edges.width());
    };
    for (FrameNote& note : frame.notes) {
        snapDepth(note.depth);
        snapEdges(note.edges);
    }
    for (Hit& hit : frame.hits) {
        snapEdges(hit.edges);
    }
    std::ranges::for_each(frame.barLines, snapDepth);
    std::vector<FrameBand> legs;
    for (FrameBand& band : frame.bands) {
        snapDepth(band.from.depth);
        snapDepth(band.to.depth);
        addLegs(engine, engine.slide(chart, *chart.find(band.id)), band, legs);
    }
    frame.bands = std::move(legs);
    return frame;
}

} // namespace holdline::movement
