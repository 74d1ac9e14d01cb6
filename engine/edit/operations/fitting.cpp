#include "engine/edit/operations/fitting.h"

namespace holdline {
namespace {

std::vector<Easing> curvedEasings()
{
    using enum Easing::Family;
    using enum Easing::Mode;
    std::vector<Easing> easings;
    for (const Easing::Mode mode : {In, Out, InOut, OutIn}) {
        for (const float power : {2.0F, 3.0F, 4.0F, 5.0F, 1.1F, 1.2F, 1.35F, 1.5F, 1.75F, 2.5F}) {
            easings.push_back({Power, mode, power});
        }
        for (const Easing::Family family : {Sine, Exponential, Circular, Back, Elastic, Bounce}) {
            easings.push_back({family, mode});
        }
    }
    return easings;
}

bool swings(const Easing& easing)
{
    using enum Easing::Family;
    return easing.family == Back || easing.family == Elastic || easing.family == Bounce;
}

/// One edge of a path, against the easings that might replace it.
class EdgeFitter {
public:
    EdgeFitter(std::span<const PathPoint> path, double Edges::*edge, FitTo to = FitTo::WholePath)
        : m_path(path), m_edge(edge), m_to(to)
    {
    }

    struct Fit {
        Easing easing;
        double error;
    };

    Fit best(double tolerance, double straightEnough) const
    {
        static const std::vector<Easing> candidates = curvedEasings();
        Fit best{{}, errorOf({}, tolerance)};
        if (best.error <= straightEnough) {
            return best;
        }
        for (const Easing& easing : candidates) {
            // Between points that lie far apart, such a curve could swing anywhere.
            if (m_to == FitTo::Points && swings(easing)) {
                continue;
            }
            if (const double error = errorOf(easing, std::min(tolerance, best.error)); error < best.error) {
                best = {easing, error};
            }
        }
        return best;
    }

private:
    /// Stops as soon as the error is past the limit.
    double errorOf(const Easing& easing, double limit) const
    {
        const PathPoint& first = m_path.front();
        const PathPoint& last = m_path.back();
        const double length = last.beat - first.beat;
        const std::size_t pieces = m_path.size() - 1;
        const int probes =
            m_to == FitTo::Points ? 1 : static_cast<int>(std::max<std::size_t>(4, 128 / pieces));
        double worst = 0;
        // From the middle on, where a wrong easing shows soonest.
        for (std::size_t count = 0; count < pieces && worst <= limit; ++count) {
            const std::size_t index = (count + pieces / 2) % pieces;
            const PathPoint& from = m_path[index];
            const PathPoint& to = m_path[index + 1];
            for (int probe = 0; probe <= probes && worst <= limit; ++probe) {
                const double along = static_cast<double>(probe) / probes;
                const double fraction =
                    length > 0 ? (std::lerp(from.beat, to.beat, along) - first.beat) / length : along;
                const double fitted = std::lerp(first.edges.*m_edge, last.edges.*m_edge, easing.at(fraction));
                worst = std::max(worst,
                                 std::abs(fitted - std::lerp(from.edges.*m_edge, to.edges.*m_edge, along)));
            }
        }
        return worst;
    }

    std::span<const PathPoint> m_path;
    double Edges::*m_edge;
    FitTo m_to;
};

} // namespace

void extendPath(std::vector<PathPoint>& path, const Chart& chart, const Note& node, double tolerance)
{
    const BandShape shape = bandShape(chart, node);
    const double start = toBeats(chart.find(node.parent)->tick);
    for (const double fraction : shape.flatten(0, 1, tolerance)) {
        if (fraction > 0 || path.empty()) {
            path.push_back({std::lerp(start, toBeats(node.tick), fraction), shape.at(fraction)});
        }
    }
}

std::optional<BandFit> fitBand(std::span<const PathPoint> path, double tolerance, FitTo to)
{
    const auto left = EdgeFitter(path, &Edges::left, to).best(tolerance, tolerance);
    const auto right =
        left.error <= tolerance ? EdgeFitter(path, &Edges::right, to).best(tolerance, tolerance) : left;
    const BandFit fit{left.easing, right.easing, std::max(left.error, right.error)};
    return fit.error <= tolerance ? std::optional(fit) : std::nullopt;
}

BandFit closestBand(std::span<const PathPoint> path)
{
    const auto left = EdgeFitter(path, &Edges::left).best(HUGE_VAL, 1e-6);
    const auto right = EdgeFitter(path, &Edges::right).best(HUGE_VAL, 1e-6);
    return {left.easing, right.easing, std::max(left.error, right.error)};
}

} // namespace holdline
