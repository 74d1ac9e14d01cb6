#include "engine/audio/tempo/beat_features.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

class FeatureTable {
public:
    explicit FeatureTable(std::size_t frames) : rows(frames / framesPerStep + 1) {}

    /// From a curve with a value in every `frames` frames. Each value is shared between the two steps around
    /// it, which keeps where between them it lay.
    void add(CurveView curve, int frames, double scale)
    {
        for (std::size_t step = 0; step < rows.size(); ++step) {
            double sum = 0;
            for (int away = 1 - framesPerStep; away < framesPerStep; ++away) {
                sum += (framesPerStep - std::abs(away)) *
                       valueAt(curve, (static_cast<double>(step * framesPerStep) + away) / frames);
            }
            rows[step].at(m_column) = static_cast<float>(scale * sum / (framesPerStep * framesPerStep));
        }
        ++m_column;
    }

    void addChanges(const Spectra::Chroma& chroma, std::initializer_list<int> reaches)
    {
        for (const int reach : reaches) {
            Curve change = changeIn(chroma, reach);
            std::ranges::transform(change, change.begin(), [](float square) { return std::sqrt(square); });
            add(change, Spectra::framesPerChord, 3);
        }
    }

    std::vector<BeatFeatures> rows;

private:
    std::size_t m_column = 0;
};

/// Each band against its own mean over a few seconds, so that a quiet verse looks like a loud chorus.
std::vector<Curve> localLevels(const Spectra& spectra)
{
    const auto reach = static_cast<int>(3 * Spectra::frameRate);
    Curve all(spectra.size());
    for (const Curve& band : spectra.bands) {
        std::ranges::transform(all, band, all.begin(), std::plus());
    }
    // The floors keep the noise in an empty band, or in a pause, from counting as music.
    const auto quietest = static_cast<float>(0.1 * meanOf(all) + 1e-4);
    all = smoothed(all, reach);
    std::vector<Curve> levels;
    for (const Curve& band : spectra.bands) {
        Curve level = smoothed(band, reach);
        for (std::size_t frame = 0; frame < level.size(); ++frame) {
            const float floor = 0.1F * (all[frame] + quietest) / Spectra::bandCount;
            level[frame] = std::log(1 + band[frame] / (level[frame] + floor));
        }
        levels.push_back(std::move(level));
    }
    return levels;
}

} // namespace

std::vector<BeatFeatures> beatFeaturesOf(const Spectra& spectra)
{
    // The scales bring each to a spread of about 1.
    FeatureTable table(spectra.size());
    const std::vector<Curve> levels = localLevels(spectra);
    for (const Curve& level : levels) {
        table.add(level, 1, 3);
    }
    for (const Curve& level : levels) {
        table.add(risesIn(level), 1, 12);
    }
    for (std::size_t range = 0; range < spectra.notes.size(); ++range) {
        table.add(spectra.notes[range], Spectra::framesPerNote, range == 0 ? 60 : 25);
    }
    for (const Curve& range : spectra.heldNotes) {
        table.add(range, Spectra::framesPerChord, 20);
    }
    table.addChanges(spectra.chroma, {1, 3, 9, 22});
    table.addChanges(spectra.bassChroma, {2, 6, 16});
    return std::move(table.rows);
}

} // namespace holdline::tempo
