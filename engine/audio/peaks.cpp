#include "engine/audio/peaks.h"

#include <algorithm>

namespace holdline {
namespace {

constexpr std::size_t blockSamples = std::size_t{Peaks::blockFrames} * AudioBuffer::channels;

} // namespace

void Peaks::Block::include(const Block& other)
{
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    energy += other.energy;
}

Peaks::Peaks(const AudioBuffer& audio) : m_sampleRate(audio.sampleRate)
{
    std::vector<Block> finest(audio.samples.size() / blockSamples + 1);
    for (std::size_t index = 0; index < audio.samples.size(); ++index) {
        const float sample = audio.samples[index];
        finest[index / blockSamples].include({sample, sample, sample * sample});
    }
    m_levels.push_back(std::move(finest));
    while (m_levels.back().size() > 1) {
        const std::vector<Block>& finer = m_levels.back();
        std::vector<Block> coarser((finer.size() + 1) / 2);
        for (std::size_t index = 0; index < finer.size(); ++index) {
            coarser[index / 2].include(finer[index]);
        }
        m_levels.push_back(std::move(coarser));
    }
}

Peak Peaks::between(Seconds from, Seconds to) const
{
    const double start = std::floor(from.value * m_sampleRate / blockFrames);
    const double stop = std::fmax(start + 1, std::floor(to.value * m_sampleRate / blockFrames));
    const auto held = [&](double block) {
        return static_cast<std::size_t>(std::fmin(std::fmax(block, 0), m_levels.front().size()));
    };
    Block sum;
    auto level = m_levels.begin();
    for (std::size_t first = held(start), last = held(stop); first < last; first /= 2, last /= 2, ++level) {
        if (first % 2 == 1) {
            sum.include((*level)[first++]);
        }
        if (last % 2 == 1) {
            sum.include((*level)[--last]);
        }
    }
    return {sum.low, sum.high, static_cast<float>(std::sqrt(sum.energy / ((stop - start) * blockSamples)))};
}

float Peaks::loudest() const
{
    const Block& whole = m_levels.back().front();
    return std::max(whole.high, -whole.low);
}

} // namespace holdline
