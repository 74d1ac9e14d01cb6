#include "engine/audio/tempo/smooth_fit.h"

namespace holdline::tempo {

std::vector<Match> matchHits(std::span<const Hit> hits, const BeatShape& shape, std::span<const double> beats)
{
    std::vector<Match> matches;
    for (const Hit& hit : hits) {
        const double at = beatOfFrame(beats, hit.frame);
        if (at < -0.1 || at > static_cast<double>(beats.size()) - 0.9) {
            continue;
        }
        const std::size_t beat = std::min(static_cast<std::size_t>(std::max(at, 0.0)), beats.size() - 2);
        const double part = at - static_cast<double>(beat);
        double place = 1;
        for (const Stroke& stroke : shape) {
            place = std::abs(stroke.place - part) < std::abs(place - part) ? stroke.place : place;
        }
        matches.push_back(
            {beat, place, (part - place) * (beats[beat + 1] - beats[beat]), hit.strength, hit.kind});
    }
    return matches;
}

double loosenessOf(std::span<const Match> matches)
{
    std::vector<double> distances{0};
    for (const Match& match : matches) {
        if (match.strength > 0.4 && std::abs(match.late) < 7) {
            distances.push_back(std::abs(match.late));
        }
    }
    return medianOf(distances);
}

double agreement(double error, double scale)
{
    return 1 / (1 + error * error / (scale * scale));
}

SmoothFit::SmoothFit(std::span<const double> beats, std::span<const Match> matches, double looseness,
                     double slack)
    : m_matches(matches), m_rows(beats.size()), m_right(beats.size())
{
    const double noise = looseness + 0.2;
    for (const Match& match : matches) {
        const double pull = std::pow(agreement(match.late, slack + 2 * looseness), 2);
        m_weights.push_back(match.strength * pull / (noise * noise));
        add(match.beat, {1 - match.place, match.place}, match.late, m_weights.back());
    }
    // Both the tempo and its slope change little, or else all at once.
    const double bendScale = 0.5 + 0.25 * looseness;
    const double swerveScale = 0.12 + 0.25 * looseness;
    const auto bendAt = [&](std::size_t beat) { return beats[beat] - 2 * beats[beat + 1] + beats[beat + 2]; };
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        add(beat, {1}, 0, 1e-3);
        if (beat + 2 < beats.size()) {
            add(beat, {1, -2, 1}, -bendAt(beat),
                agreement(bendAt(beat), bendScale) / (bendScale * bendScale));
        }
        if (beat + 3 < beats.size()) {
            const double swerve = bendAt(beat + 1) - bendAt(beat);
            add(beat, {-1, 3, -3, 1}, -swerve,
                std::pow(agreement(swerve, swerveScale * 4), 2) / (swerveScale * swerveScale));
        }
    }
}

void SmoothFit::hold(std::size_t beat)
{
    add(beat, {1}, 0, 1e9);
}

void SmoothFit::add(std::size_t first, std::initializer_list<double> factors, double target, double weight)
{
    const double* factor = factors.begin();
    for (std::size_t row = 0; row < factors.size(); ++row) {
        m_right[first + row] += weight * factor[row] * target;
        for (std::size_t column = row; column < factors.size(); ++column) {
            m_rows[first + row][column - row] += weight * factor[row] * factor[column];
        }
    }
}

std::vector<double> SmoothFit::moves(std::span<const double> excuses) const
{
    auto rows = m_rows;
    std::vector<double> right = m_right;
    for (std::size_t index = 0; index < excuses.size(); ++index) {
        const Match& match = m_matches[index];
        right[match.beat] -= m_weights[index] * (1 - match.place) * excuses[index];
        right[match.beat + 1] -= m_weights[index] * match.place * excuses[index];
    }
    const std::size_t size = rows.size();
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t below = 1; below < width && row + below < size; ++below) {
            const double share = rows[row][below] / rows[row][0];
            right[row + below] -= share * right[row];
            for (std::size_t column = below; column < width; ++column) {
                rows[row + below][column - below] -= share * rows[row][column];
            }
        }
    }
    for (std::size_t row = size; row-- > 0;) {
        for (std::size_t after = 1; after < width && row + after < size; ++after) {
            right[row] -= rows[row][after] * right[row + after];
        }
        right[row] /= rows[row][0];
    }
    return right;
}

} // namespace holdline::tempo
