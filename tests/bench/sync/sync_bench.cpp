// Plays through a real sound server, records what comes out, and compares it with the time that the preview
// draws. The "music" is a slow turn of the phase between the channels, so each recorded frame tells its audio
// time.

#include "engine/playback/player.h"
#include "tests/bench/sync/capture.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <numbers>

using namespace holdline;
using bench::Capture;

namespace {

constexpr double turnSeconds = 4;
constexpr double radiansPerSecond = 2 * std::numbers::pi / turnSeconds;
constexpr double targetMs = 10;
constexpr Seconds stretch{15};

struct Glance {
    Seconds at;
    Seconds shown;
};

struct Scenario {
    const char* name;
    double rate = 1;
    bool unbroken = true;
    std::vector<Glance> glances;
};

std::shared_ptr<const AudioBuffer> turningTone()
{
    auto music = std::make_shared<AudioBuffer>();
    music->sampleRate = 44100;
    for (int frame = 0; frame < 90 * music->sampleRate; ++frame) {
        const std::complex<double> value = std::polar(0.7, radiansPerSecond * frame / music->sampleRate);
        music->samples.insert(music->samples.end(), {float(value.real()), float(value.imag())});
    }
    return music;
}

bool isSounding(Capture::Frame frame)
{
    return std::abs(frame) > 0.4F;
}

void watch(const Player& player, Seconds length, Scenario& scenario)
{
    for (const Seconds end = player.now() + length; player.now() < end; QThread::msleep(4)) {
        const Glance glance{player.now(), player.position()};
        const bool wasInterrupted = player.now() - glance.at > Seconds(0.0005);
        if (player.phase() == PlayClock::Phase::Playing && !wasInterrupted) {
            scenario.glances.push_back(glance);
        }
    }
}

Scenario playFromRest(Player& player, const char* name, double rate, Seconds length)
{
    Mix mix = player.mix();
    mix.rate = rate;
    player.pause();
    QThread::msleep(300);
    player.setMix(mix);
    player.play(Seconds(5));
    Scenario scenario{name, rate};
    watch(player, length, scenario);
    return scenario;
}

/// How far the picture was ahead of the sound, in real milliseconds, whenever there was sound.
std::vector<double> errorsOf(const Scenario& scenario, const Capture& capture)
{
    std::vector<double> errors;
    for (const Glance& glance : scenario.glances) {
        const Capture::Frame frame = capture.frames()[capture.frameAt(glance.at)];
        if (isSounding(frame)) {
            const double ahead = glance.shown.value - std::arg(frame) / radiansPerSecond;
            errors.push_back(std::remainder(ahead, turnSeconds) / scenario.rate * 1000);
        }
    }
    return errors;
}

double percentile(std::vector<double> values, double fraction)
{
    std::ranges::sort(values);
    return values.empty() ? NAN : values[std::lround(fraction * double(values.size() - 1))];
}

/// Milliseconds of silence after the sound has begun.
double gapOf(const Scenario& scenario, const Capture& capture)
{
    const auto last = capture.frames().begin() + capture.frameAt(scenario.glances.back().at - Seconds(0.05));
    const auto first = std::find_if(capture.frames().begin() + capture.frameAt(scenario.glances.front().at),
                                    last, isSounding);
    // The first milliseconds ring as the resampler starts.
    const auto steady = std::min(first + Capture::sampleRate / 100, last);
    return 1000.0 * double(std::count_if(steady, last, std::not_fn(isSounding))) / Capture::sampleRate;
}

bool report(const Scenario& scenario, const Capture& capture)
{
    std::vector<double> errors = errorsOf(scenario, capture);
    const double median = percentile(errors, 0.5);
    std::ranges::transform(errors, errors.begin(), [](double error) { return std::abs(error); });
    const double gap = scenario.unbroken ? gapOf(scenario, capture) : 0;
    const bool met = percentile(errors, 0.99) <= targetMs && gap == 0;
    const QByteArray gapText = scenario.unbroken ? QByteArray::number(gap, 'f', 1) : "-";
    std::printf("| %-32s | %7zu | %+6.1f | %5.1f | %5.1f | %5s | %s |\n", scenario.name, errors.size(),
                median, percentile(errors, 0.99), percentile(errors, 1), gapText.constData(),
                met ? "met" : "MISSED");
    return met;
}

std::vector<Scenario> playScenarios(Player& player)
{
    std::vector<Scenario> scenarios;
    scenarios.push_back(playFromRest(player, "Rate 0.5", 0.5, stretch));
    scenarios.push_back(playFromRest(player, "Rate 1", 1, stretch));

    Scenario pausing{"Between 20 pauses and rewinds", 1, false};
    for (int pause = 0; pause < 20; ++pause) {
        player.pause();
        QThread::msleep(100 + 7 * pause);
        player.resume(Seconds(0.3), Seconds(0.3));
        watch(player, Seconds(1.4), pausing);
    }
    scenarios.push_back(pausing);
    watch(player, stretch, scenarios.emplace_back(Scenario{"After them"}));

    Scenario blocked{"Interface blocked 10 x 500 ms"};
    for (int block = 0; block < 10; ++block) {
        watch(player, Seconds(0.3), blocked);
        QThread::msleep(500);
    }
    watch(player, Seconds(0.3), blocked);
    scenarios.push_back(blocked);
    return scenarios;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString monitor = qEnvironmentVariable("PULSE_MONITOR");
    if (monitor.isEmpty()) {
        std::puts("Skipped: set PULSE_MONITOR to the monitor source of the default sink.");
        return 0;
    }
    Player player;
    player.setOutput(deviceOpener({}));
    player.setMix({.music = turningTone(), .volumes = {.music = 1}});

    Capture calibration(monitor);
    const Scenario trial = playFromRest(player, "Calibration", 1, Seconds(5));
    calibration.stop();
    const double offsetMs =
        calibration.frames().empty() ? NAN : percentile(errorsOf(trial, calibration), 0.5);
    if (std::isnan(offsetMs)) {
        std::fprintf(stderr, "Nothing was heard on %s.\n", qPrintable(monitor));
        return 1;
    }
    player.setChartOffset(Seconds(offsetMs / 1000));

    Capture capture(monitor);
    const std::vector<Scenario> scenarios = playScenarios(player);
    capture.stop();

    std::printf("Chart offset, calibrated once: %+.1f ms. Picture ahead of sound, in ms (target: 99%% within "
                "%g):\n\n",
                offsetMs, targetMs);
    std::puts("| Scenario | Samples | Median | 99% | Worst | Gaps | Target |\n|---|---|---|---|---|---|---|");
    const auto missed =
        std::ranges::count_if(scenarios, [&](const Scenario& one) { return !report(one, capture); });
    return missed == 0 ? 0 : 1;
}
