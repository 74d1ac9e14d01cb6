#include "engine/audio/tempo/tap_tempo.h"

#include <algorithm>
#include <numeric>

namespace holdline {
namespace {

constexpr Seconds longestTapGap{2.5};
constexpr Seconds shortestTapGap{0.1};

/// Which beat each tap was meant for.
std::vector<double> tappedBeats(const std::vector<Seconds>& taps)
{
    std::vector<double> gaps(taps.size() - 1);
    for (std::size_t index = 0; index < gaps.size(); ++index) {
        gaps[index] = (taps[index + 1] - taps[index]).value;
    }
    std::vector<double> sorted = gaps;
    std::ranges::sort(sorted);
    std::vector<double> beats(taps.size());
    for (std::size_t index = 0; index < gaps.size(); ++index) {
        beats[index + 1] = beats[index] + std::round(gaps[index] / sorted[sorted.size() / 2]);
    }
    return beats;
}

} // namespace

void TapTempo::tap(Seconds time)
{
    if (!m_taps.empty() && (time < m_taps.back() || time - m_taps.back() > longestTapGap)) {
        reset();
    }
    if (m_taps.empty() || time - m_taps.back() >= shortestTapGap) {
        m_taps.push_back(time);
    }
}

std::optional<TappedTempo> TapTempo::result() const
{
    if (count() < leastTaps) {
        return std::nullopt;
    }
    const std::vector<double> beats = tappedBeats(m_taps);
    const double meanBeat = std::accumulate(beats.begin(), beats.end(), 0.0) / count();
    const Seconds meanTime = std::accumulate(m_taps.begin(), m_taps.end(), Seconds()) / double(count());
    double beatSquares = 0;
    double timeSquares = 0;
    double products = 0;
    for (int index = 0; index < count(); ++index) {
        const double beat = beats[index] - meanBeat;
        const double time = (m_taps[index] - meanTime).value;
        beatSquares += beat * beat;
        timeSquares += time * time;
        products += beat * time;
    }
    const double period = products / beatSquares;
    const double periodError =
        std::sqrt(std::max(0.0, timeSquares - period * products) / (count() - 2) / beatSquares);
    const double exact = 60 / period;
    const bool mayBeWhole = std::abs(std::round(exact) - exact) <= 3 * exact * periodError / period;
    const double bpm = mayBeWhole ? std::round(exact) : std::round(exact * 100) / 100;
    return TappedTempo{bpm, meanTime - Seconds(meanBeat * 60 / bpm), count()};
}

} // namespace holdline
