#include "engine/audio/tempo/spectra.h"

#include "engine/audio/spectrum.h"

#include <soxr.h>

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

constexpr int analysisRate = 22050;
constexpr int hop = 128;
static_assert(Spectra::frameRate == double{analysisRate} / hop);
constexpr int attackWindow = 512;
constexpr int noteWindow = 1024;
constexpr int chordWindow = 4096;

/// In bins of the attack window: a third of an octave wide, where the bins allow it.
constexpr std::array<int, Spectra::bandCount + 1> bandEdges{1,  2,  3,  4,  5,  7,  9,   12,  15,  19,  24,
                                                            30, 38, 48, 60, 75, 94, 117, 146, 182, 226, 257};
/// In bins of the note window, up to about 4 kHz.
constexpr std::array noteEdges{2, 12, 36, 90, 189};
/// In bins of the chord window, from about 55 Hz to 2 kHz, where chords are. The first range is the bass.
constexpr std::array chordEdges{10, 48, 130, 380};

/// Mono at the analysis rate, with half a chord window of silence at each end. Empty if cancelled.
std::vector<float> monoSignal(const AudioBuffer& audio, Seconds from, Seconds to, const Progress& progress)
{
    const std::int64_t first = std::llround(from.value * audio.sampleRate);
    const std::int64_t frames = std::llround(to.value * audio.sampleRate) - first;
    const auto count = static_cast<std::size_t>(frames * analysisRate / audio.sampleRate);
    std::vector<float> signal(count + chordWindow);

    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_LQ, 0);
    const std::unique_ptr<soxr, void (*)(soxr_t)> resampler(
        soxr_create(audio.sampleRate, analysisRate, 1, nullptr, nullptr, &quality, nullptr), soxr_delete);
    std::size_t written = 0;
    const auto convert = [&](const float* input, std::size_t size) {
        std::size_t made = 0;
        soxr_process(resampler.get(), input, size, nullptr, &signal[chordWindow / 2 + written],
                     count - written, &made);
        written += made;
    };
    std::vector<float> mono;
    for (std::int64_t done = 0; done < frames; done += std::ssize(mono)) {
        if (!progress(static_cast<double>(done) / static_cast<double>(frames))) {
            return {};
        }
        mono.resize(std::min<std::int64_t>(65536, frames - done));
        const float* frame = &audio.samples[AudioBuffer::channels * (first + done)];
        for (float& sample : mono) {
            sample = (frame[0] + frame[1]) / 2;
            frame += AudioBuffer::channels;
        }
        convert(mono.data(), mono.size());
    }
    convert(nullptr, 0);
    return signal;
}

/// Hears new pitches. A soft note adds little to its band, but much to its own few bins.
class NoteMeter {
public:
    /// Its scale follows the music's level, by `haste` of the way at each step.
    NoteMeter(std::span<const int> edges, float haste)
        : m_edges(edges), m_haste(haste), m_last(edges.back() + 1), m_earlier(m_last)
    {
    }

    void add(std::span<const float> spectrum, std::span<Curve> ranges)
    {
        const auto power = spectrum.first(m_last.size());
        const auto bins = static_cast<float>(power.size());
        const float level = std::accumulate(power.begin(), power.end(), 0.0F) / bins;
        m_level = std::max(std::lerp(m_level, level, m_haste), 0.3F * level);
        const float floor = 0.02F * m_level + 1e-10F;
        for (std::size_t range = 0; range < ranges.size(); ++range) {
            float sum = 0;
            for (int bin = m_edges[range]; bin < m_edges[range + 1]; ++bin) {
                // The bins beside it are counted in, so that vibrato is not taken for a new note.
                const float before = std::max({m_earlier[bin - 1], m_earlier[bin], m_earlier[bin + 1]});
                if (power[bin] > before) {
                    sum += std::log((power[bin] + floor) / (before + floor));
                }
            }
            ranges[range].push_back(sum / bins);
        }
        std::swap(m_earlier, m_last);
        std::ranges::copy(power, m_last.begin());
    }

private:
    std::span<const int> m_edges;
    float m_haste;
    std::vector<float> m_last;
    std::vector<float> m_earlier;
    float m_level = 0;
};

class SpectraMeter {
public:
    SpectraMeter()
    {
        for (int bin = chordEdges.front(); bin < chordEdges.back(); ++bin) {
            m_pitchClasses[bin] =
                std::lround(12 * std::log2(bin * double{analysisRate} / chordWindow / 27.5)) % 12;
        }
    }

    void addBands(const float* centre)
    {
        const auto power = m_short.power({centre - attackWindow / 2, attackWindow});
        for (int band = 0; band < Spectra::bandCount; ++band) {
            spectra.bands[band].push_back(std::sqrt(
                std::accumulate(power.begin() + bandEdges[band], power.begin() + bandEdges[band + 1], 0.0F)));
        }
    }

    void addNotes(const float* centre)
    {
        m_notes.add(m_medium.power({centre - noteWindow / 2, noteWindow}), spectra.notes);
    }

    void addChords(const float* centre)
    {
        const auto power = m_long.power({centre - chordWindow / 2, chordWindow});
        m_heldNotes.add(power, spectra.heldNotes);
        addChroma(power.first(chordEdges.back()), spectra.chroma);
        addChroma(power.first(chordEdges[1]), spectra.bassChroma);
    }

    Spectra spectra;

private:
    void addChroma(std::span<const float> power, Spectra::Chroma& chroma) const
    {
        std::array<float, 12> peaks{};
        for (std::size_t bin = chordEdges.front(); bin < power.size(); ++bin) {
            peaks[m_pitchClasses[bin]] = std::max(peaks[m_pitchClasses[bin]], power[bin]);
        }
        const float total = std::accumulate(peaks.begin(), peaks.end(), 1e-9F);
        for (std::size_t pitchClass = 0; pitchClass < peaks.size(); ++pitchClass) {
            chroma[pitchClass].push_back(std::sqrt(peaks[pitchClass] / total));
        }
    }

    Spectrum m_short{attackWindow};
    Spectrum m_medium{noteWindow};
    Spectrum m_long{chordWindow};
    NoteMeter m_notes{noteEdges, 0.01F};
    NoteMeter m_heldNotes{chordEdges, 0.04F};
    std::array<long, chordEdges.back()> m_pitchClasses{};
};

} // namespace

std::optional<Spectra> measureSpectra(const AudioBuffer& audio, Seconds from, Seconds to,
                                      const Progress& progress)
{
    const std::vector<float> signal =
        monoSignal(audio, from, to, [&](double part) { return progress(0.2 * part); });
    if (signal.empty()) {
        return std::nullopt;
    }
    const std::size_t frames = (signal.size() - chordWindow) / hop;
    SpectraMeter meter;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float* centre = &signal[chordWindow / 2 + frame * hop];
        meter.addBands(centre);
        if (frame % Spectra::framesPerNote == 0) {
            meter.addNotes(centre);
        }
        if (frame % Spectra::framesPerChord == 0) {
            meter.addChords(centre);
        }
        if (frame % 512 == 0 &&
            !progress(0.2 + 0.8 * static_cast<double>(frame) / static_cast<double>(frames))) {
            return std::nullopt;
        }
    }
    meter.spectra.low.resize(frames * Spectra::samplesPerFrame);
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_LQ, 0);
    soxr_oneshot(hop, Spectra::samplesPerFrame, 1, &signal[chordWindow / 2], frames * hop, nullptr,
                 meter.spectra.low.data(), meter.spectra.low.size(), nullptr, nullptr, &quality, nullptr);
    return std::move(meter.spectra);
}

Curve risesIn(CurveView level)
{
    Curve rises(level.size());
    for (std::size_t frame = 4; frame < level.size(); ++frame) {
        rises[frame] =
            std::max(0.0F, level[frame] - std::max({level[frame - 2], level[frame - 3], level[frame - 4]}));
    }
    return rises;
}

} // namespace holdline::tempo
