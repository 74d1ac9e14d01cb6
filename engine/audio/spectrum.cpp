#include "engine/audio/spectrum.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <numbers>

namespace holdline {

Spectrum::Spectrum(int size)
    : m_plan(kiss_fftr_alloc(size, 0, nullptr, nullptr), kiss_fftr_free), m_window(size), m_input(size),
      m_bins(size / 2 + 1), m_power(size / 2 + 1)
{
    for (int index = 0; index < size; ++index) {
        m_window[index] = static_cast<float>((1 - std::cos(2 * std::numbers::pi * index / size)) * 2 / size);
    }
}

std::span<const float> Spectrum::power(std::span<const float> samples)
{
    std::ranges::transform(samples, m_window, m_input.begin(), std::multiplies());
    kiss_fftr(m_plan.get(), m_input.data(), reinterpret_cast<kiss_fft_cpx*>(m_bins.data()));
    std::ranges::transform(m_bins, m_power.begin(), [](std::complex<float> bin) {
        return bin.real() * bin.real() + bin.imag() * bin.imag();
    });
    return m_power;
}

} // namespace holdline
