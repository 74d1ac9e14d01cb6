// Scores the tempo map beside qm-dsp's beats, on steady songs, bent songs and loose performances.
//
// usage: bench_tempo [SET...]     By default all of: tuned seeds midi lmms games
//
// The detector's weights are never chosen on the sets marked "unseen". Do not look into a miss in an unseen
// set: move that music to the tuned sets first. The beat network learns from none of this music.

#include "engine/audio/decoder.h"
#include "engine/audio/tempo/tempo_detector.h"
#include "tests/bench/tempo/performance.h"
#include "tests/support/song_truth.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>
#include <ctime>

using namespace holdline;
using namespace holdline::test;

namespace {

constexpr std::array bendNames{"drift", "steps", "slowing", "splices"};
constexpr const char* soundFont = "/usr/share/sounds/sf2/TimGM6mb.sf2";
constexpr double chartTolerance = 0.01;
constexpr double listenerTolerance = 0.07;

/// From Debian's Frets on Fire songs. The tempo is the chart's. The beat is model-labelled: the chart's
/// first, moved to where the waveform's slope rises most on the song's grid.
SongTruth fretsSong(const QString& folder, double bpm, double beat)
{
    return {"/usr/share/games/fretsonfire/data/songs/" + folder + "/song.ogg", bpm, beat};
}

struct Tracked {
    std::vector<double> beats;
    double seconds = 0; ///< Of the processor.
    std::size_t tempos = 0;
    double confidence = 0;
};

Tracked trackWithHoldline(const AudioBuffer& audio)
{
    const std::clock_t start = std::clock();
    const std::optional<FollowedMap> followed = detectTempo(audio, Seconds(0), audio.duration())->followed;
    Tracked tracked{.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
    if (followed) {
        for (const Seconds time : followed->map.beatsBetween(Seconds(0), audio.duration())) {
            tracked.beats.push_back(time.value);
        }
        tracked.tempos = followed->map.changes.size();
        tracked.confidence = followed->confidence;
    }
    return tracked;
}

Tracked trackWithQm(const AudioBuffer& audio)
{
    const QString program = QCoreApplication::applicationDirPath() + "/bench_qm_tracker";
    QProcess process;
    process.start(program, {QString::number(audio.sampleRate)});
    process.write(reinterpret_cast<const char*>(audio.samples.data()),
                  std::ssize(std::as_bytes(std::span(audio.samples))));
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        throw FileError(program, 0, process.errorString());
    }
    Tracked tracked{.seconds = process.readLine().toDouble()};
    while (process.canReadLine()) {
        tracked.beats.push_back(process.readLine().toDouble());
    }
    return tracked;
}

/// One row of the table.
class Row {
public:
    explicit Row(double tolerance) : m_tolerance(tolerance) {}

    void add(const MarkedMusic& music)
    {
        m_trials.push_back({music.beats, trackWithHoldline(music.audio), trackWithQm(music.audio)});
    }

    double ownScore() const
    {
        return mean([&](const Trial& trial) { return beatScore(trial.own.beats, trial.truth, m_tolerance); });
    }

    /// With whichever fixed lag taken out suits it best.
    double qmScore() const
    {
        double best = 0;
        for (int lagMs = -30; lagMs <= 30; ++lagMs) {
            best = std::max(best, mean([&](const Trial& trial) {
                                std::vector<double> beats = trial.qm.beats;
                                for (double& beat : beats) {
                                    beat -= lagMs / 1000.0;
                                }
                                return beatScore(beats, trial.truth, m_tolerance);
                            }));
        }
        return best;
    }

    double tempos() const
    {
        return mean([](const Trial& trial) { return static_cast<double>(trial.own.tempos); });
    }

    double timeRatio() const
    {
        return mean([](const Trial& trial) { return trial.own.seconds; }) /
               mean([](const Trial& trial) { return trial.qm.seconds; });
    }

    /// Prints the row, and returns whether it meets its target.
    bool report(const char* set, const char* name, double target) const
    {
        const bool isMet = ownScore() >= target && timeRatio() < 3;
        std::printf("%-14s %-12s %5zu %4.0f %9.1f %7.1f %7.1f %7.1f %11.0f %6.2f  %s\n", set, name,
                    m_trials.size(), 1000 * m_tolerance, 100 * ownScore(), 100 * qmScore(), 100 * target,
                    tempos(), 100 * mean([](const Trial& trial) { return trial.own.confidence; }),
                    timeRatio(), isMet ? "" : "MISSED");
        std::fflush(stdout);
        return isMet;
    }

private:
    struct Trial {
        std::vector<double> truth;
        Tracked own;
        Tracked qm;
    };

    double mean(const std::function<double(const Trial&)>& measure) const
    {
        double sum = 0;
        for (const Trial& trial : m_trials) {
            sum += measure(trial);
        }
        return sum / static_cast<double>(m_trials.size());
    }

    double m_tolerance;
    std::vector<Trial> m_trials;
};

/// Each song is bent with seeds of its own, counted from these. Returns how many targets are missed.
int scoreSongs(const char* set, const std::vector<SongTruth>& songs, std::initializer_list<unsigned> seeds,
               bool withSteady)
{
    Row steady(chartTolerance);
    std::vector<Row> bentRows(allBends.size(), Row(chartTolerance));
    for (unsigned index = 0; index < songs.size(); ++index) {
        const SongTruth& song = songs[index];
        const MarkedMusic music = steadyMusic(*decodeAudio(song.path).buffer, song.bpm, song.beat);
        if (withSteady) {
            steady.add(music);
        }
        for (const unsigned seed : seeds) {
            for (std::size_t bend = 0; bend < allBends.size(); ++bend) {
                bentRows[bend].add(bent(music, allBends[bend], seed + index));
            }
        }
    }
    int misses = withSteady && (!steady.report(set, "steady", 0.99) || steady.tempos() != 1) ? 1 : 0;
    for (std::size_t bend = 0; bend < allBends.size(); ++bend) {
        misses += bentRows[bend].report(set, bendNames[bend], 0.95) ? 0 : 1;
    }
    return misses;
}

QStringList midiFilesIn(const QDir& folder)
{
    QStringList paths;
    for (const QString& name : folder.entryList({"*.mid"}, QDir::Files, QDir::Name)) {
        paths << folder.filePath(name);
    }
    if (paths.isEmpty()) {
        throw FileError(folder.path(), 0, "There are no MIDI files here.");
    }
    return paths;
}

/// The target is to be five points ahead of qm-dsp.
int scorePerformances(const char* set, const QStringList& paths)
{
    std::array rows{Row(listenerTolerance), Row(listenerTolerance)};
    unsigned seed = 0;
    for (const QString& path : paths) {
        MidiFile file = readMidi(path, readFile(path));
        for (const bool withDrums : {true, false}) {
            if (!withDrums) {
                muteChannel(file, drumChannel);
            }
            std::mt19937 dice(++seed);
            // Players without a drummer take more freedom.
            if (const auto played = perform(file, {.freedom = withDrums ? 1 : 1.5}, dice)) {
                rows[withDrums ? 0 : 1].add(
                    {Synthesiser(soundFont).render(played->events, Performance::seconds), played->beats});
            }
        }
    }
    const auto missOf = [&](const Row& row, const char* name) {
        return row.report(set, name, row.qmScore() + 0.05) ? 0 : 1;
    };
    const int misses = missOf(rows[0], "played");
    return misses + missOf(rows[1], "no drums");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        std::puts(
            "set            music        clips   ms  Holdline  qm-dsp  target  tempos  confidence   time");
        const QStringList asked = QCoreApplication::arguments().mid(1);
        const auto wants = [&](const char* set) { return asked.isEmpty() || asked.contains(set); };
        int misses = 0;
        if (const QDir folder("../shared/songs"); folder.exists()) {
            std::vector<SongTruth> songs = readSongTruths(folder);
            misses += wants("seeds") ? scoreSongs("unseen seeds", songs, {1101, 1201, 1301, 1401}, false) : 0;
            songs.push_back(fretsSong("sectoid/Metal madness", 150, 0.035));
            misses += wants("tuned") ? scoreSongs("tuned", songs, {1, 101}, true) : 0;
        } else {
            std::printf("%s is missing, so its songs are skipped.\n", qPrintable(folder.path()));
        }
        // Every other piece of Simutrans is tuned on.
        QStringList tunedPieces = midiFilesIn(QDir("/usr/share/games/openttd/baseset/openmsx"));
        QStringList unseenPieces;
        bool isTuned = false;
        for (const QString& path : midiFilesIn(QDir("/usr/share/games/simutrans/music"))) {
            isTuned = !isTuned;
            (isTuned ? tunedPieces : unseenPieces) << path;
        }
        if (wants("tuned")) {
            misses += scorePerformances("tuned", tunedPieces);
            misses += scoreSongs("tuned, Frets",
                                 {fretsSong("muldjord/chaos_god", 170, 0),
                                  fretsSong("muldjord/internal_degeneration", 190, 0),
                                  fretsSong("muldjord/mutilated_mime", 180, 0),
                                  fretsSong("sectoid/Escape from chaosland", 135, 0.024),
                                  fretsSong("sectoid/Feelings", 95, 0.031)},
                                 {202}, true);
        }
        // tools/tempo-songs gathers these.
        const auto gathered = [](const QString& set) {
            return readSongTruths(QCoreApplication::applicationDirPath() + "/tempo-songs/" + set);
        };
        misses += wants("midi") ? scorePerformances("unseen MIDI", unseenPieces) : 0;
        misses += wants("lmms") ? scoreSongs("unseen LMMS", gathered("lmms"), {601, 701}, true) : 0;
        misses += wants("games") ? scoreSongs("unseen games", gathered("games"), {801}, true) : 0;
        std::printf("Scores are F in per cent, from 5 s on. Time is Holdline's over qm-dsp's; its target is "
                    "under 3.\n%d targets are missed.\n",
                    misses);
        return misses == 0 ? 0 : 1;
    } catch (const FileError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
