#include "tests/bench/tempo/lessons/lesson.h"
#include "tests/bench/tempo/performance.h"

#include <numeric>

namespace holdline::test {
namespace {

constexpr std::int64_t beatsPerPassage = 36;
constexpr std::int64_t mostPassages = 9;

/// The share of the notes that start in each 24th of the beat.
std::array<double, 24> placesOfNotes(const MidiFile& file)
{
    std::array<double, 24> shares{};
    const auto count = static_cast<double>(std::ranges::count_if(file.events, startsNote));
    for (const MidiEvent& event : file.events) {
        if (startsNote(event)) {
            shares[(event.tick * 48 / file.ticksPerBeat + 1) / 2 % 24] += 1 / count;
        }
    }
    return shares;
}

MidiFile rearranged(MidiFile file, std::mt19937& dice)
{
    std::array<double, 16> loudness{};
    for (int channel = 0; channel < std::ssize(loudness); ++channel) {
        loudness[channel] = between(dice, 0.65, 1.15);
        if (between(dice, 0, 1) < (channel == drumChannel ? 0.4 : 0.12)) {
            muteChannel(file, channel);
        }
    }
    const int semitones = static_cast<int>(dice() % 11) - 5;
    for (MidiEvent& event : file.events) {
        const int channel = event.status & 15;
        if (event.status >> 5 == 4 && channel != drumChannel) {
            event.data[0] = static_cast<char>(std::clamp(event.byte(0) + semitones, 0, 127));
        }
        // Pianos, organs, guitars, strings, winds and leads stand in for each other. Basses stay basses.
        if (event.status >> 4 == 12 && channel != drumChannel && dice() % 2 == 0) {
            const bool isBass = event.byte(0) / 8 == 4;
            event.data[0] = static_cast<char>(isBass ? 32 + dice() % 8 : dice() % 88);
        }
        if (startsNote(event)) {
            event.data[1] = static_cast<char>(
                std::clamp(event.byte(1) * loudness[channel] * between(dice, 0.88, 1.12), 1.0, 127.0));
        }
    }
    return file;
}

/// Records are driven hard and have noise, which blunts their attacks.
void roughen(AudioBuffer& audio, std::mt19937& dice)
{
    const double power =
        std::inner_product(audio.samples.begin(), audio.samples.end(), audio.samples.begin(), 1e-9);
    const auto drive = static_cast<float>(std::exp(between(dice, -3, 0.7)) /
                                          std::sqrt(power / static_cast<double>(audio.samples.size())));
    const double hiss = std::exp(between(dice, -8, -3));
    for (float& sample : audio.samples) {
        sample =
            drive * sample / (1 + std::abs(drive * sample)) + static_cast<float>(between(dice, -hiss, hiss));
    }
}

} // namespace

std::vector<Lesson> midiLessons(const MidiFile& file, std::span<Synthesiser> synthesisers, std::mt19937& dice)
{
    std::vector<Lesson> lessons;
    // A file that was played in with no click, or converted from another format, has beats that mean nothing.
    const auto places = placesOfNotes(file);
    if (places[0] < std::max(0.2, std::ranges::max(places))) {
        return lessons;
    }
    const std::int64_t ticks = file.events.back().tick;
    const std::int64_t passages =
        std::clamp<std::int64_t>(ticks / file.ticksPerBeat / beatsPerPassage, 1, mostPassages);
    // Punk and metal put the snare on every off-beat. Few files do, but plain rock played twice as fast does.
    const bool isInEighths = places[0] + places[12] > 0.8 && places[12] > 0.15;
    for (std::int64_t passage = 0; passage < passages + (isInEighths ? (passages + 1) / 2 : 0); ++passage) {
        MidiFile arrangement = rearranged(file, dice);
        arrangement.ticksPerBeat *= passage < passages ? 1 : 2;
        const Playing playing{std::max(0.0, between(dice, -0.3, 1.8)),
                              ticks * (passage % passages) / passages};
        if (auto played = perform(arrangement, playing, dice)) {
            Synthesiser& synthesiser = synthesisers[dice() % synthesisers.size()];
            const double roomSize = between(dice, 0.1, 0.9);
            synthesiser.setReverb(roomSize, between(dice, 0.2, 1));
            AudioBuffer audio = synthesiser.render(played->events, Performance::seconds);
            roughen(audio, dice);
            const Seconds length(std::clamp(played->events.rbegin()->first, 1.0, Performance::seconds));
            lessons.push_back({spectraOf(audio, length), played->beats,
                               passage < passages ? played->barStarts : std::vector<double>()});
        }
    }
    return lessons;
}

} // namespace holdline::test
