#include "engine/movement/survey.h"

#include <algorithm>

namespace holdline::movement {
namespace {

/// Leaves the worst by each measure, once each and by time. Ties go to the earlier note.
void keepWorst(std::vector<Harm>& harms)
{
    constexpr double negligible = 1e-6;
    std::vector<Harm> kept;
    for (const auto measure : {&Harm::lateMs, &Harm::driftLanes, &Harm::stalledLanes}) {
        const auto end = harms.begin() + std::min(harms.size(), Survey::keptOfEachMeasure);
        std::ranges::nth_element(harms, end, {}, [&](const Harm& harm) {
            return std::tuple(-(harm.*measure), harm.time, harm.id);
        });
        std::copy_if(harms.begin(), end, std::back_inserter(kept),
                     [&](const Harm& harm) { return harm.*measure > negligible; });
    }
    std::ranges::sort(kept, {}, [](const Harm& harm) { return std::pair(harm.time, harm.id); });
    kept.erase(std::ranges::unique(kept, {}, &Harm::id).begin(), kept.end());
    harms = std::move(kept);
}

} // namespace

Harm harmTo(const IntegerEngine& engine, const Chart& chart, const Note& note)
{
    const Seconds time = chart.timeAt(note.tick);
    Harm harm{note.id, time, static_cast<bool>(note.parent), 1000 * engine.lateness(time).value,
              std::abs(engine.onPoint(note.centre()) - note.centre())};
    if (harm.hasBand) {
        const Slide slide = engine.slide(chart, note);
        harm.driftLanes = slide.driftLanes;
        harm.stalledLanes = slide.stalledLanes;
    }
    return harm;
}

Survey surveyChart(const IntegerEngine& engine, const Chart& chart, const std::function<bool()>& isCancelled)
{
    Survey survey;
    for (const Note& note : chart.notes()) {
        const Harm harm = harmTo(engine, chart, note);
        survey.worst.push_back(harm);
        survey.worstLateMs = std::max(survey.worstLateMs, harm.lateMs);
        survey.worstDriftLanes = std::max(survey.worstDriftLanes, harm.driftLanes);
        survey.stalledBands += harm.stalledLanes > 0 ? 1 : 0;
        if (survey.worst.size() >= 20 * Survey::keptOfEachMeasure) {
            if (isCancelled && isCancelled()) {
                return {};
            }
            keepWorst(survey.worst);
        }
    }
    keepWorst(survey.worst);
    return survey;
}

} // namespace holdline::movement
