#pragma once

#include <span>
#include <vector>

namespace holdline::tempo {

/// One value for each analysis frame. Positions and periods on a curve are in frames, and need not be whole.
using Curve = std::vector<float>;
using CurveView = std::span<const float>;

/// Interpolated; zero outside the curve.
inline double valueAt(CurveView curve, double position)
{
    if (position < 0 || position + 1 >= static_cast<double>(curve.size())) {
        return 0;
    }
    const auto index = static_cast<std::size_t>(position);
    return curve[index] + (position - static_cast<double>(index)) * (curve[index + 1] - curve[index]);
}

/// Where a beat, or a place between beats, lies among these two or more. The end intervals go on for ever.
double frameOfBeat(std::span<const double> beats, double beat);
/// The reverse.
double beatOfFrame(std::span<const double> beats, double frame);

/// The sum of the products of two curves, which are equally long.
float dot(CurveView one, CurveView other);

/// Adds one curve, times a weight, to another that is equally long.
void addTo(Curve& sum, CurveView curve, float weight);

/// How far from the middle one of three values, which is the greatest, the parabola through them peaks.
double topOf(double before, double middle, double after);

double meanOf(CurveView curve);
/// Of one value or more.
double medianOf(std::vector<double> values);

/// The mean of the values at `phase`, and at every period before and after it.
double meanOnGrid(CurveView curve, double period, double phase);

/// The mean of the values at one part of each beat, of two beats or more.
double meanAtPlace(CurveView curve, std::span<const double> beats, double place);

/// Each value becomes the mean of those within `radius` of it.
Curve smoothed(CurveView curve, int radius);

/// Each value less the mean of those within `radius` of it.
Curve detrended(CurveView curve, int radius);

/// The mean of the `reach` values from each on, less the mean of as many before it.
Curve steps(CurveView curve, int reach);

/// How much the curves differ, in all, between the `reach` values before each place and those after.
Curve changeIn(std::span<const Curve> curves, int reach);

/// How like itself the curve is after each lag: 1 at lag 0, and about 0 where there is no likeness.
/// Long lags overlap less, and count for less.
Curve autocorrelation(CurveView curve);

/// The position from `first` to `last`, tried every `step`, at which `score` is greatest.
template <class Score>
double bestBetween(double first, double last, double step, const Score& score)
{
    double best = first;
    double bestScore = score(first);
    for (int index = 1; first + index * step <= last; ++index) {
        if (const double value = score(first + index * step); value > bestScore) {
            best = first + index * step;
            bestScore = value;
        }
    }
    return best;
}

} // namespace holdline::tempo
