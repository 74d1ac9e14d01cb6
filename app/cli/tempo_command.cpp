#include "app/cli/tempo_command.h"

#include "app/cli/invocation.h"
#include "engine/audio/decoder.h"
#include "engine/audio/tempo/tempo_detector.h"
#include "engine/files/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace holdline::cli {
namespace {

class TempoCommand {
    Q_DECLARE_TR_FUNCTIONS(TempoCommand)

public:
    static int run(Invocation& invocation)
    {
        invocation.addArgument("AUDIO", tr("A sound file."));
        invocation.addOption({"from"}, "T", tr("Listen from this time, in seconds."));
        invocation.addOption({"to"}, "T", tr("Listen up to this time, in seconds."));
        invocation.addOption(
            {"tolerance"}, "MS",
            tr("How far a beat of the map may lie from where it is played. The default is 5."));
        invocation.addJsonFlag();
        invocation.parse();
        constexpr double latest = 60 * maxAudioMinutes;
        const Seconds from(invocation.number("from", 0, latest, 0));
        const Seconds to(invocation.number("to", from.value, latest, latest));
        const Seconds tolerance(
            invocation.number("tolerance", 1, 50, 1000 * FollowRequest::usualTolerance.value) / 1000);

        const DecodedAudio audio = decodeAudio(invocation.argument(0));
        if (!audio.warning.isEmpty()) {
            printError(audio.warning);
        }
        const TempoEstimate estimate = *detectTempo(*audio.buffer, from, to, {}, tolerance);
        if (invocation.isSet("json")) {
            print(QJsonDocument(toJson(estimate, {from, std::min(to, audio.buffer->duration())})));
        } else {
            printForPeople(estimate);
        }
        return 0;
    }

private:
    static double rounded(double number) { return std::round(number * 1e4) / 1e4; }

    /// The map's beats are numbered by their places in the list of beats.
    static void addMap(QJsonObject& json, const std::optional<FollowedMap>& followed, TimeSpan span)
    {
        QJsonArray beats;
        QJsonArray barStarts;
        QJsonArray changes;
        QJsonArray unsure;
        if (followed) {
            double lastBpm = 0;
            for (const Seconds time : followed->map.beatsBetween(span.from, span.to)) {
                const std::int64_t beat = followed->map.beatNear(time);
                const double bpm = followed->map.bpmAt(followed->map.timeOf(static_cast<double>(beat) + 0.5));
                if (std::exchange(lastBpm, bpm) != bpm) {
                    changes.append(
                        QJsonObject{{"beat", beats.size()}, {"time_s", rounded(time.value)}, {"bpm", bpm}});
                }
                if (followed->map.startsBar(beat)) {
                    barStarts.append(rounded(time.value));
                }
                beats.append(rounded(time.value));
            }
            for (const TimeSpan& stretch : followed->unsure) {
                unsure.append(QJsonObject{{"from_s", rounded(std::max(stretch.from, span.from).value)},
                                          {"to_s", rounded(stretch.to.value)}});
            }
        }
        json.insert("beats_s", beats);
        json.insert("bars_s", barStarts);
        json.insert("map", changes);
        json.insert("unsure", unsure);
        json.insert("confidence", followed ? rounded(followed->confidence) : 0);
    }

    static QJsonObject toJson(const TempoEstimate& estimate, TimeSpan span)
    {
        QJsonArray candidates;
        for (const TempoCandidate& candidate : estimate.candidates) {
            candidates.append(QJsonObject{{"bpm", candidate.bpm},
                                          {"beat_s", rounded(candidate.beat.value)},
                                          {"confidence", rounded(candidate.confidence)}});
        }
        QJsonArray sections;
        for (const TempoSection& section : estimate.sections) {
            sections.append(QJsonObject{{"from_s", rounded(section.start.value)}, {"bpm", section.bpm}});
        }
        QJsonObject json{
            {"candidates", candidates},
            {"sections", sections},
            {"drift_s", estimate.drift ? QJsonValue(rounded(estimate.drift->value)) : QJsonValue()}};
        addMap(json, estimate.followed, span);
        return json;
    }

    static void printForPeople(const TempoEstimate& estimate)
    {
        const auto seconds = [](Seconds time) { return QString::number(time.value, 'f', 3); };
        if (!estimate.followed) {
            print(tr("No beat was found."));
            return;
        }
        for (const TempoCandidate& candidate : estimate.candidates) {
            print(tr("%1 BPM, a beat at %2 s, confidence %3%")
                      .arg(formatNumber(candidate.bpm), 7)
                      .arg(seconds(candidate.beat))
                      .arg(qRound(100 * candidate.confidence)));
        }
        if (const BeatMap& map = estimate.followed->map;
            map.changes.size() > 1 || estimate.candidates.empty() ||
            estimate.candidates.front().bpm != map.changes.front().bpm) {
            print(tr("Following the music, with confidence %1%:")
                      .arg(qRound(100 * estimate.followed->confidence)));
            for (const BeatMap::Change& change : map.changes) {
                print(tr("%1 BPM from %2 s")
                          .arg(formatNumber(std::round(change.bpm * 1000) / 1000), 7)
                          .arg(seconds(change.time)));
            }
        }
    }
};

} // namespace

int runTempo(Invocation& invocation)
{
    return TempoCommand::run(invocation);
}

} // namespace holdline::cli
