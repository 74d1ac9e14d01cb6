#include "engine/audio/tempo/curve.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace holdline::tempo {
namespace {

/// Means over any stretch of a curve, each in constant time.
class RunningMean {
public:
    explicit RunningMean(CurveView curve) : m_sums(curve.size() + 1)
    {
        std::inclusive_scan(curve.begin(), curve.end(), m_sums.begin() + 1, std::plus(), 0.0);
    }

    /// Of what lies within the curve, which must be something.
    double between(std::ptrdiff_t first, std::ptrdiff_t last) const
    {
        first = std::max<std::ptrdiff_t>(first, 0);
        last = std::min(last, std::ssize(m_sums) - 1);
        return (m_sums[last] - m_sums[first]) / static_cast<double>(last - first);
    }

private:
    std::vector<double> m_sums;
};

} // namespace

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double frameOfBeat(std::span<const double> beats, double beat)
{
    const double whole = std::clamp(std::floor(beat), 0.0, static_cast<double>(beats.size()) - 2);
    const auto index = static_cast<std::size_t>(whole);
    return beats[index] + (beat - whole) * (beats[index + 1] - beats[index]);
}

double beatOfFrame(std::span<const double> beats, double frame)
{
    const auto after = std::upper_bound(beats.begin() + 1, beats.end() - 1, frame);
    return static_cast<double>(after - beats.begin()) - (*after - frame) / (*after - after[-1]);
}

float dot(CurveView one, CurveView other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F);
}

void addTo(Curve& sum, CurveView curve, float weight)
{
    std::ranges::transform(sum, curve, sum.begin(),
                           [&](float total, float value) { return total + weight * value; });
}

double topOf(double before, double middle, double after)
{
    return (after - before) / (2 * (2 * middle - before - after));
}

double meanOf(CurveView curve)
{
    return std::accumulate(curve.begin(), curve.end(), 0.0) / std::max<double>(1, curve.size());
}

double meanOnGrid(CurveView curve, double period, double phase)
{
    const double first = phase - std::floor(phase / period) * period;
    double sum = 0;
    for (int beat = 0; first + beat * period < static_cast<double>(curve.size()); ++beat) {
        sum += valueAt(curve, first + beat * period);
    }
    return sum * period / static_cast<double>(curve.size());
}

double meanAtPlace(CurveView curve, std::span<const double> beats, double place)
{
    double sum = 0;
    for (std::size_t beat = 0; beat + 1 < beats.size(); ++beat) {
        sum += valueAt(curve, beats[beat] + place * (beats[beat + 1] - beats[beat]));
    }
    return sum / static_cast<double>(beats.size() - 1);
}

Curve smoothed(CurveView curve, int radius)
{
    const RunningMean mean(curve);
    Curve result(curve.size());
    for (std::ptrdiff_t index = 0; index < std::ssize(curve); ++index) {
        result[index] = static_cast<float>(mean.between(index - radius, index + radius + 1));
    }
    return result;
}

Curve detrended(CurveView curve, int radius)
{
    Curve result = smoothed(curve, radius);
    std::ranges::transform(curve, result, result.begin(), std::minus());
    return result;
}

Curve steps(CurveView curve, int reach)
{
    const RunningMean mean(curve);
    Curve result(curve.size());
    for (std::ptrdiff_t index = reach; index + reach <= std::ssize(curve); ++index) {
        result[index] =
            static_cast<float>(mean.between(index, index + reach) - mean.between(index - reach, index));
    }
    return result;
}

Curve changeIn(std::span<const Curve> curves, int reach)
{
    Curve sum(curves.front().size());
    for (const Curve& curve : curves) {
        std::ranges::transform(sum, steps(curve, reach), sum.begin(),
                               [](float total, float step) { return total + step * step; });
    }
    return sum;
}

Curve autocorrelation(CurveView curve)
{
    using Plan = std::unique_ptr<kiss_fftr_state, void (*)(void*)>;
    const int size = kiss_fftr_next_fast_size_real(2 * static_cast<int>(curve.size()));
    Curve result(size);
    std::ranges::copy(curve, result.begin());
    std::vector<kiss_fft_cpx> bins(size / 2 + 1);
    kiss_fftr(Plan(kiss_fftr_alloc(size, 0, nullptr, nullptr), kiss_fftr_free).get(), result.data(),
              bins.data());
    for (kiss_fft_cpx& bin : bins) {
        bin = {bin.r * bin.r + bin.i * bin.i, 0};
    }
    kiss_fftri(Plan(kiss_fftr_alloc(size, 1, nullptr, nullptr), kiss_fftr_free).get(), bins.data(),
               result.data());
    result.resize(curve.size());
    const float scale = result[0] > 1e-20F ? 1 / result[0] : 0;
    for (float& value : result) {
        value *= scale;
    }
    return result;
}

} // namespace holdline::tempo
