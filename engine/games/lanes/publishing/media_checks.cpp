#include "engine/audio/audio_facts.h"
#include "engine/audio/decoder.h"
#include "engine/audio/encoder.h"
#include "engine/edit/draft.h"
#include "engine/files/file_io.h"
#include "engine/game/game.h"
#include "engine/games/lanes/publishing/publishing.h"
#include "engine/packages/media_encoding.h"

#include <QDateTime>
#include <QDir>
#include <QImageReader>

#include <mutex>

namespace holdline::publishing {
namespace {

struct AudioQuality {
    std::optional<AudioFacts> facts;
    double bitrate = 0;
};

/// The checks run after every edit, so the last file's answer is kept.
AudioQuality qualityOf(const QFileInfo& file)
{
    static std::mutex guard;
    static std::tuple<QString, QDateTime, qint64> known;
    static AudioQuality quality;
    const std::scoped_lock lock(guard);
    if (const std::tuple asked(file.filePath(), file.lastModified(), file.size()); asked != known) {
        quality = {probeAudio(file.filePath()), std::round(averageBitrate(file.filePath()).value_or(0))};
        known = asked;
    }
    return quality;
}

Format ownFormatOf(const Chart& chart)
{
    return chart.game().formats().front();
}

/// Returns its path.
QString writeCopy(const QFileInfo& file, bool asOgg)
{
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number) {
        path = file.dir().filePath(file.completeBaseName() + '-' + QString::number(number) +
                                   (asOgg ? ".ogg" : ".mp3"));
    }
    try {
        writeFile(path, encodeAudio(*decodeAudio(file.filePath()).buffer,
                                    asOgg ? AudioEncoding::OggVorbis : AudioEncoding::Mp3));
    } catch (const FileError&) {
        throw Refusal{translatable(
            "Core", "A copy cannot be written beside the audio. Move the audio to a folder of your own.")};
    }
    return path;
}

std::string spellSize(QSize size)
{
    return std::to_string(size.width()) + "×" + std::to_string(size.height());
}

} // namespace

void findOddBackground(const PublishingRules& rules, const SongView& view, Findings& found)
{
    const SongInfo details = view.song.infoOf(view.chart);
    const QFileInfo file(
        QString::fromStdString(details.background.empty() ? details.cover : details.background));
    const auto note = [&](Message message, std::string detail = {}) {
        found.push_back(remark(rules.severity, message, std::move(detail)));
    };
    if (file.filePath().isEmpty()) {
        note(translatable("Core", "The song has no background."));
        return;
    }
    QImageReader reader(file.filePath());
    reader.setDecideFormatFromContent(true);
    const QSize size = file.isFile() ? reader.size() : QSize();
    if (!size.isValid()) {
        note(translatable("Core", "The background \"%1\" is missing, or is no picture."),
             file.fileName().toStdString());
        return;
    }
    if (size.boundedTo(rules.largestBackground) != size) {
        note(translatable("Core", "The background is larger than %1."), spellSize(rules.largestBackground));
    } else if (size.expandedTo(rules.smallestBackground) != size) {
        note(translatable("Core", "The background is smaller than %1."), spellSize(rules.smallestBackground));
    }
    if (file.size() > rules.mostBackgroundBytes) {
        note(translatable("Core", "The background's file is larger than %1 MB."));
        found.back().figure = std::round(static_cast<double>(rules.mostBackgroundBytes) / 1e5) / 10;
    }
}

void findOddAudio(const PublishingRules& rules, const SongView& view, Findings& found)
{
    const QFileInfo file(QString::fromStdString(view.song.audioOf(view.chart)));
    const AudioQuality quality = file.isFile() ? qualityOf(file) : AudioQuality();
    if (!quality.facts) {
        return;
    }
    const int most = quality.facts->isMp3()              ? rules.mostBitrate
                     : quality.facts->isPlainOggVorbis() ? rules.mostOggBitrate
                                                         : 0;
    if (most == 0) {
        found.push_back(
            remark(rules.severity, rules.mostOggBitrate > 0
                                       ? translatable("Core", "The audio must be MP3 or Ogg Vorbis.")
                                       : translatable("Core", "The audio must be MP3.")));
        found.back().fixable = true;
    } else if (quality.bitrate > most) {
        found.push_back(remark(rules.severity,
                               translatable("Core", "The audio has %1 kbit/s, and may have %2 at most."),
                               std::to_string(most)));
        found.back().figure = quality.bitrate;
        found.back().fixable = true;
    } else if (rules.mostOggBitrate == 0 &&
               mp3MayBeOutOfStep(file.filePath(), view.song, ownFormatOf(view.chart))) {
        found.push_back(
            remark(rules.severity,
                   translatable(
                       "Core", "Packages get Ogg Vorbis, which stays in sync, but only MP3 can be ranked.")));
        found.back().fixable = true;
    } else if (quality.bitrate < rules.leastBitrate) {
        found.push_back(remark(rules.severity,
                               translatable("Core", "The audio has %1 kbit/s, and should have %2 at least."),
                               std::to_string(rules.leastBitrate)));
        found.back().figure = quality.bitrate;
    }
}

/// The original stays as it is, and a copy decodes to the same times.
bool useAudioThatFits(const PublishingRules& rules, Draft& draft)
{
    const std::string original = draft.songBefore().audioOf(draft.before());
    const QFileInfo file(QString::fromStdString(original));
    const bool wantsMp3 = rules.mostOggBitrate == 0;
    const AudioQuality quality = qualityOf(file);
    const bool fits =
        wantsMp3 && quality.facts && quality.facts->isMp3() && quality.bitrate <= rules.mostBitrate;
    const QString path = fits ? file.filePath() : writeCopy(file, !wantsMp3);
    if (SongInfo song = draft.songInfo(); song.audio == original) {
        song.audio = path.toStdString();
        draft.setSongInfo(std::move(song));
    }
    for (std::size_t index = 0; index < draft.songBefore().charts.size(); ++index) {
        const Chart& chart = draft.songBefore().charts[index];
        if (draft.songBefore().audioOf(chart) != original) {
            continue;
        }
        ChartInfo info = chart.info();
        info.audio = info.audio.empty() ? std::string() : path.toStdString();
        if (wantsMp3) {
            keepAudioAsItIs(info, path, ownFormatOf(draft.before()));
        }
        draft.draftOf(index).setInfo(std::move(info));
    }
    return true;
}

} // namespace holdline::publishing
