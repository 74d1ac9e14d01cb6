#pragma once

#include <complex>
#include <memory>
#include <span>
#include <vector>

struct kiss_fftr_state;

namespace holdline {

/// The power spectrum of short stretches of sound, each under a Hann window.
class Spectrum {
public:
    /// `size` is even.
    explicit Spectrum(int size);

    int size() const { return static_cast<int>(m_window.size()); }

    /// Takes size() samples and gives size() / 2 + 1 bins, valid until the next call.
    /// A full-scale sine gives 1 in its bin.
    std::span<const float> power(std::span<const float> samples);

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    std::vector<float> m_window;
    std::vector<float> m_input;
    std::vector<std::complex<float>> m_bins;
    std::vector<float> m_power;
};

} // namespace holdline
