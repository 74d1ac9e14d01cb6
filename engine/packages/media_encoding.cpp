#include "engine/packages/media_encoding.h"

#include "engine/audio/audio_facts.h"
#include "engine/audio/decoder.h"
#include "engine/audio/encoder.h"
#include "engine/files/file_io.h"
#include "engine/files/file_names.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>

namespace holdline {

namespace {

/// The suffix under which games know this kind of audio. Empty for a kind that none is sure to decode.
QString usualSuffixOf(const AudioFacts& facts)
{
    constexpr int pcm = 1, floatingPoint = 3, mostWaveRate = 96000;
    const bool isPlainWave =
        facts.channels <= 2 && facts.sampleRate <= mostWaveRate &&
        (facts.waveFormat == pcm ? QStringList{"pcm_u8", "pcm_s16le", "pcm_s24le"}.contains(facts.codec)
                                 : facts.waveFormat == floatingPoint && facts.codec == "pcm_f32le");
    return facts.isPlainOggVorbis() ? "ogg" : facts.isMp3() ? "mp3" : isPlainWave ? "wav" : "";
}

/// Whether the charts were timed for this format's game on this very file.
bool cameWithAudio(const QString& path, const Song& song, const Format& format)
{
    const FileList& files = song.info.files;
    const std::string name = foldedPath(QFileInfo(path).fileName()).toStdString();
    bool isOwn = std::ranges::any_of(files.charts, [&](const std::string& chart) {
        return format.suffixes.contains(QFileInfo(QString::fromStdString(chart)).suffix().toLower());
    });
    for (const Chart& chart : song.charts) {
        for (const auto& [key, value] : chart.info().extras) {
            const auto startsKey = [&entry = key](const std::string& prefix) {
                return entry.starts_with(prefix);
            };
            if (std::ranges::any_of(format.extrasPrefixes, startsKey)) {
                if (foldedPath(QString::fromStdString(value)).toStdString().find(name) != std::string::npos) {
                    return true;
                }
                isOwn = isOwn || !files.charts.empty();
            }
        }
    }
    return isOwn && isUnder(path, QString::fromStdString(files.folder));
}

} // namespace

bool mp3MayBeOutOfStep(const QString& path, const Song& song, const Format& format)
{
    return !mediaRulesOf(format).delayOf && !cameWithAudio(path, song, format);
}

Recoding recodingOfAudio(const QString& path, const Song& song, const Format& format)
{
    const MediaRules& rules = mediaRulesOf(format);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::optional<AudioFacts> facts = probeAudio(path);
    const QString kind = facts ? usualSuffixOf(*facts) : suffix;
    if (!rules.audioSuffixes.contains(kind) ||
        (facts && facts->isMp3() && mp3MayBeOutOfStep(path, song, format))) {
        return Recoding::OggVorbis;
    }
    return kind == suffix ? Recoding::None : Recoding::Renamed;
}

void keepAudioAsItIs(ChartInfo& info, const QString& path, const Format& format)
{
    info.extras.set(format.extrasPrefixes.front() + "spelled.keptAudio",
                    QFileInfo(path).fileName().toStdString());
}

Recoding recodingOfPicture(const QString& path, const QStringList& suffixes)
{
    // What is no picture, such as a video for a banner, is the game's affair.
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool needsIt = !suffixes.contains(suffix) && QImageReader(path).canRead();
    return needsIt ? Recoding::Png : Recoding::None;
}

QString suffixAfter(Recoding recoding, const QString& path)
{
    if (recoding == Recoding::Renamed) {
        return usualSuffixOf(probeAudio(path).value_or(AudioFacts()));
    }
    return recoding == Recoding::None ? QFileInfo(path).suffix() : recoding == Recoding::Png ? "png" : "ogg";
}

QByteArray bytesAfter(Recoding recoding, const QString& path)
{
    if (recoding == Recoding::None || recoding == Recoding::Renamed) {
        return readFile(path);
    }
    if (recoding == Recoding::OggVorbis) {
        return encodeAudio(*decodeAudio(path).buffer, AudioEncoding::OggVorbis);
    }
    QBuffer png;
    if (!QImage::fromData(readFile(path)).save(&png, "PNG")) {
        throw FileError(path, 0, QCoreApplication::translate("Package", "This cannot be read as a picture."));
    }
    return png.data();
}

} // namespace holdline
