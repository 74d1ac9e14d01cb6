#include "engine/audio/tempo/beat_network.h"

#include "engine/audio/tempo/beat_features.h"
#include "engine/files/file_io.h"

#include <QDataStream>
#include <QFloat16>

#include <algorithm>

namespace holdline::tempo {
namespace {

// The shape of the network, as in tools/beat-network/learn.py.
constexpr std::size_t networkWidth = 48;
constexpr std::array dilations{1, 2, 4, 8, 16, 32, 1, 3, 9, 27, 2};

template <std::size_t Width>
using Steps = std::vector<std::array<float, Width>>;

template <std::size_t Inputs, std::size_t Outputs, int Taps>
class Convolution {
public:
    explicit Convolution(QDataStream& stream) : m_weights(Taps * Inputs)
    {
        const auto read = [&](std::array<float, Outputs>& values) {
            for (float& value : values) {
                qfloat16 stored{};
                stream >> stored;
                value = stored;
            }
        };
        std::ranges::for_each(m_weights, read);
        read(m_biases);
    }

    /// There is silence beyond both ends.
    Steps<Outputs> apply(const Steps<Inputs>& input, int dilation = 1) const
    {
        Steps<Outputs> output(input.size());
        for (std::ptrdiff_t step = 0; step < std::ssize(input); ++step) {
            std::array<float, Outputs> sums = m_biases;
            for (std::ptrdiff_t tap = 0; tap < Taps; ++tap) {
                if (const std::ptrdiff_t source = step + (tap - Taps / 2) * dilation;
                    source >= 0 && source < std::ssize(input)) {
                    addProducts(sums, input[source], &m_weights[tap * Inputs]);
                }
            }
            output[step] = sums;
        }
        return output;
    }

private:
    static void addProducts(std::array<float, Outputs>& sums, const std::array<float, Inputs>& values,
                            const std::array<float, Outputs>* weights)
    {
        for (std::size_t in = 0; in < Inputs; ++in) {
            // Unrolled, the sums stay in registers.
#pragma GCC unroll 48
            for (std::size_t out = 0; out < Outputs; ++out) {
                sums[out] += values[in] * weights[in][out];
            }
        }
    }

    Steps<Outputs> m_weights; ///< By tap, then by input.
    std::array<float, Outputs> m_biases{};
};

Steps<networkWidth> rectified(Steps<networkWidth> steps)
{
    for (auto& step : steps) {
        std::ranges::transform(step, step.begin(), [](float value) { return std::max(value, 0.0F); });
    }
    return steps;
}

Curve oddsByFrame(const Steps<2>& logOdds, std::size_t output, std::size_t frames)
{
    Curve odds(logOdds.size());
    std::ranges::transform(logOdds, odds.begin(),
                           [&](const auto& step) { return 1 / (1 + std::exp(-step[output])); });
    Curve result(frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        result[frame] = static_cast<float>(valueAt(odds, static_cast<double>(frame) / framesPerStep));
    }
    return result;
}

} // namespace

std::optional<BeatOdds> hearBeats(const Spectra& spectra, const Progress& progress)
{
    QDataStream weights(readFile(":/beat-network.weights"));
    weights.setByteOrder(QDataStream::LittleEndian);
    Steps<networkWidth> state =
        rectified(Convolution<std::tuple_size_v<BeatFeatures>, networkWidth, 5>(weights).apply(
            beatFeaturesOf(spectra)));
    for (std::size_t block = 0; block < dilations.size(); ++block) {
        if (!progress(static_cast<double>(block + 1) / (dilations.size() + 1))) {
            return std::nullopt;
        }
        const Convolution<networkWidth, networkWidth, 5> overTime(weights);
        const Convolution<networkWidth, networkWidth, 1> mixing(weights);
        const Steps<networkWidth> found = mixing.apply(rectified(overTime.apply(state, dilations[block])));
        for (std::size_t step = 0; step < state.size(); ++step) {
            std::ranges::transform(state[step], found[step], state[step].begin(), std::plus());
        }
    }
    const Steps<2> logOdds = Convolution<networkWidth, 2, 1>(weights).apply(state);
    return BeatOdds{oddsByFrame(logOdds, 0, spectra.size()), oddsByFrame(logOdds, 1, spectra.size())};
}

} // namespace holdline::tempo
