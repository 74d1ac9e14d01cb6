// Scores the tempo detector on a folder of songs, and times it against aubio on the same samples.

#include "engine/audio/decoder.h"
#include "engine/audio/tempo/tempo_detector.h"
#include "tests/support/song_truth.h"

#include <QCoreApplication>

#include <aubio/aubio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>

using namespace holdline;

namespace {

/// Processor seconds: the median of three runs.
template <class Job>
double secondsFor(const Job& job)
{
    std::array<double, 3> runs{};
    for (double& seconds : runs) {
        const std::clock_t start = std::clock();
        job();
        seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(runs);
    return runs[1];
}

/// With the window and hop that aubio's own command line uses for tempo.
double aubioBpm(const AudioBuffer& audio)
{
    constexpr uint_t hop = 512;
    aubio_tempo_t* tracker = new_aubio_tempo("default", 2 * hop, hop, audio.sampleRate);
    fvec_t* in = new_fvec(hop);
    fvec_t* out = new_fvec(1);
    for (std::size_t first = 0; first + 2 * hop <= audio.samples.size(); first += 2 * hop) {
        for (uint_t frame = 0; frame < hop; ++frame) {
            in->data[frame] = (audio.samples[first + 2 * frame] + audio.samples[first + 2 * frame + 1]) / 2;
        }
        aubio_tempo_do(tracker, in, out);
    }
    const double bpm = aubio_tempo_get_bpm(tracker);
    del_fvec(out);
    del_fvec(in);
    del_aubio_tempo(tracker);
    return bpm;
}

TempoCandidate bestCandidate(const AudioBuffer& audio)
{
    const std::vector<TempoCandidate> found = detectTempo(audio, Seconds(0), audio.duration())->candidates;
    return found.empty() ? TempoCandidate() : found.front();
}

bool isHit(const TempoCandidate& found, const test::SongTruth& truth)
{
    return std::abs(found.bpm - truth.bpm) <= 0.02 && std::abs(truth.beatError(found.beat.value)) <= 10;
}

constexpr std::array unevenSpeeds{0.8713, 0.9317, 0.9771, 1.0371, 1.0713, 1.1291};

/// The speeds at which the song, played faster or slower, is missed.
QStringList missedSpeeds(AudioBuffer audio, const test::SongTruth& truth)
{
    const int sampleRate = audio.sampleRate;
    QStringList missed;
    for (const double wanted : unevenSpeeds) {
        audio.sampleRate = static_cast<int>(sampleRate * wanted);
        const double speed = static_cast<double>(audio.sampleRate) / sampleRate;
        const TempoCandidate found = bestCandidate(audio);
        if (!isHit(found, {{}, truth.bpm * speed, truth.beat / speed})) {
            missed << QString("%1 for %2").arg(found.bpm).arg(truth.bpm * speed);
        }
    }
    return missed;
}

bool score(const std::vector<test::SongTruth>& songs)
{
    std::size_t hits = 0;
    std::size_t unevenHits = 0;
    double worstRatio = 0;
    std::puts(
        "song                        truth    found  off ms  aubio   own s aubio s  ratio  uneven misses");
    for (const test::SongTruth& song : songs) {
        const auto audio = decodeAudio(song.path).buffer;
        TempoCandidate found;
        double theirs = 0;
        const double ownSeconds = secondsFor([&] { found = bestCandidate(*audio); });
        const double theirSeconds = secondsFor([&] { theirs = aubioBpm(*audio); });
        const QStringList missed = missedSpeeds(*audio, song);
        hits += isHit(found, song) ? 1 : 0;
        unevenHits += unevenSpeeds.size() - missed.size();
        worstRatio = std::max(worstRatio, ownSeconds / theirSeconds);
        std::printf("%-25s %7.2f %8.3f %+7.1f %6.1f %7.3f %7.3f %6.2f  %s\n",
                    qPrintable(QFileInfo(song.path).fileName()), song.bpm, found.bpm,
                    song.beatError(found.beat.value), theirs, ownSeconds, theirSeconds,
                    ownSeconds / theirSeconds, qPrintable(missed.join(", ")));
    }
    std::printf("Within 0.02 BPM and 10 ms: %zu of %zu; at uneven tempos, %zu of %zu.\n", hits, songs.size(),
                unevenHits, songs.size() * unevenSpeeds.size());
    std::printf("Worst time against aubio: %.2f (the target is 3).\n", worstRatio);
    return hits == songs.size() && worstRatio <= 3;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        const QDir folder(QCoreApplication::arguments().value(1, "../shared/songs"));
        return score(test::readSongTruths(folder)) ? 0 : 1;
    } catch (const FileError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
