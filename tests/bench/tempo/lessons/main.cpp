// Writes what the beat network learns from. tools/beat-network/train runs it.
//
// usage: write_lessons FOLDER FILE...     The files are sound fonts, MIDI files and recordings.
//
// A lesson is a table of 32-bit floats with a row for each step: its features, how near a beat it is, and how
// near the start of a bar, or -1 where that is not known.

#include "engine/audio/decoder.h"
#include "engine/audio/tempo/beat_features.h"
#include "engine/files/file_io.h"
#include "tests/bench/tempo/lessons/lesson.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

using namespace holdline;
using namespace holdline::test;

namespace {

float nearness(std::span<const double> marks, double time)
{
    constexpr double spread = 0.022;
    double sum = 0;
    for (const double mark : marks) {
        sum += std::abs(mark - time) < 4 * spread ? std::exp(-std::pow((mark - time) / spread, 2) / 2) : 0;
    }
    return marks.empty() ? -1 : static_cast<float>(sum);
}

QByteArray tableOf(const Lesson& lesson)
{
    std::vector<float> table;
    int step = 0;
    for (const tempo::BeatFeatures& features : tempo::beatFeaturesOf(lesson.spectra)) {
        const double time = step++ * tempo::framesPerStep / tempo::Spectra::frameRate;
        table.insert(table.end(), features.begin(), features.end());
        table.insert(table.end(), {nearness(lesson.beats, time), nearness(lesson.barStarts, time)});
    }
    return {reinterpret_cast<const char*>(table.data()), std::ssize(std::as_bytes(std::span(table)))};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    std::vector<Synthesiser> synthesisers;
    for (const QString& path : QCoreApplication::arguments().mid(2)) {
        const QFileInfo file(path);
        try {
            if (file.suffix().startsWith("sf")) {
                synthesisers.emplace_back(path);
                continue;
            }
            std::mt19937 dice(qChecksum(file.fileName().toUtf8()));
            int count = 0;
            for (const Lesson& lesson : file.suffix() == "mid"
                                            ? midiLessons(readMidi(path, readFile(path)), synthesisers, dice)
                                            : recordedLessons(*decodeAudio(path).buffer)) {
                writeFile(folder.filePath(file.fileName() + '.' + QString::number(count++)), tableOf(lesson));
            }
        } catch (const FileError& error) {
            std::fprintf(stderr, "Skipped: %s\n", error.what());
        }
    }
}
