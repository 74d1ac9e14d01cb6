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
        invocation.addJsonFlag();
        invocation.parse();
        constexpr double latest = 60 * maxAudioMinutes;
        const Seconds from(invocation.number("from", 0, latest, 0));
        const Seconds to(invocation.number("to", from.value, latest, latest));

        const DecodedAudio audio = decodeAudio(invocation.argument(0));
        if (!audio.warning.isEmpty()) {
            printError(audio.warning);
        }
        const TempoEstimate estimate = *detectTempo(*audio.buffer, from, to);
        if (invocation.isSet("json")) {
            print(QJsonDocument(toJson(estimate)));
        } else {
            printForPeople(estimate);
        }
        return 0;
    }

private:
    static double rounded(double number) { return std::round(number * 1e4) / 1e4; }

    static QJsonObject toJson(const TempoEstimate& estimate)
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
        return {{"candidates", candidates},
                {"sections", sections},
                {"drift_s", estimate.drift ? QJsonValue(rounded(estimate.drift->value)) : QJsonValue()}};
    }

    static void printForPeople(const TempoEstimate& estimate)
    {
        const auto seconds = [](Seconds time) { return QString::number(time.value, 'f', 3); };
        if (estimate.candidates.empty() && estimate.sections.empty()) {
            print(tr("No steady beat was found."));
        }
        for (const TempoCandidate& candidate : estimate.candidates) {
            print(tr("%1 BPM, a beat at %2 s, confidence %3%")
                      .arg(formatNumber(candidate.bpm), 7)
                      .arg(seconds(candidate.beat))
                      .arg(qRound(100 * candidate.confidence)));
        }
        if (!estimate.sections.empty()) {
            print(tr("The tempo seems to change:"));
        }
        for (const TempoSection& section : estimate.sections) {
            print(tr("%1 BPM from %2 s").arg(formatNumber(section.bpm), 7).arg(seconds(section.start)));
        }
        if (estimate.drift) {
            print(tr("The music seems to drift off this beat from about %1 s.")
                      .arg(qRound(estimate.drift->value)));
        }
    }
};

} // namespace

int runTempo(Invocation& invocation)
{
    return TempoCommand::run(invocation);
}

} // namespace holdline::cli
