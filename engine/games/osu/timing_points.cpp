#include "engine/games/osu/timing_points.h"

#include "engine/chart/validity.h"
#include "engine/games/lanes/lane_steps.h"
#include "engine/games/lanes/text_fields.h"

namespace holdline::osu {
namespace {

/// An event keeps its line, followed by any red ones that it overrules. The first key is for a line that
/// changes the samples or effects.
constexpr std::string_view pointKey = "osu.point";
constexpr std::string_view plainPointKey = "osu.spelled.point";

constexpr int noBarLineEffect = 8;

std::string_view keptLines(const Event* event)
{
    return event ? event->extras.find(pointKey).value_or(event->extras.find(plainPointKey).value_or("")) : "";
}

bool soundsAlike(const TimingPoint& first, const TimingPoint& second)
{
    return std::ranges::all_of(std::array{TimingPoint::SampleSet, TimingPoint::SampleIndex,
                                          TimingPoint::Volume, TimingPoint::Effects},
                               [&](auto field) { return first.fields[field] == second.fields[field]; });
}

/// The events of one tick.
struct Spot {
    const Event* tempo = nullptr;
    bool needsRed = false;
    std::vector<const Event*> speeds;
};

std::map<Tick, Spot> spotsOf(const Chart& chart)
{
    std::map<Tick, Spot> spots;
    for (const auto& [tick, tempo] : gridRestartsOf(chart)) {
        spots[tick] = {.tempo = tempo, .needsRed = true};
    }
    for (const Event& event : chart.events()) {
        if (event.as<Speed>()) {
            spots[event.tick].speeds.push_back(&event);
        }
    }
    return spots;
}

/// Writes lines in order. One that no file gave goes on with the samples and effects of the last.
class PointWriter {
public:
    explicit PointWriter(const Chart& chart) : m_chart(chart) {}

    void write(Tick tick, const Spot& spot)
    {
        const double time = millisecondsAt(m_chart, tick);
        m_time = spellNumber(std::round(time * 1e6) / 1e6);
        for (const Event* event : {spot.tempo, spot.speeds.empty() ? nullptr : spot.speeds.back()}) {
            if (const auto kept = keptPoint(event); kept && std::abs(kept->time - time) < sameTime) {
                m_time = kept->fields[TimingPoint::Time];
            }
        }
        if (spot.needsRed) {
            writeRed(tick, spot.tempo);
        }
        for (const Event* event : spot.speeds) {
            m_wantedSpeed = event->as<Speed>()->speed;
            if (const auto kept = keptPoint(event)) {
                writeGreen(*kept);
            }
        }
        if (m_speed != m_wantedSpeed) {
            writeGreen(following());
        }
    }

    std::string text;

private:
    TimingPoint following() const
    {
        TimingPoint point = m_last;
        point.fields[TimingPoint::Uninherited] = "1"; // Its beat length is then never taken for a speed.
        point.fields[TimingPoint::Effects] = (m_last.effects() & kiaiEffect) ? "1" : "0";
        return point;
    }

    void writeRed(Tick tick, const Event* tempo)
    {
        const std::optional<TimingPoint> kept = keptPoint(tempo);
        TimingPoint point = m_last = kept.value_or(following());
        const double bpm = m_chart.timing().tempo().bpmAt(tick);
        const Bar bar = m_chart.bars().at(tick);
        const std::string beatLength = spellNumber(60000 / bpm);
        const std::string meter = spellNumber(toBeats(bar.metre.barLength()));
        const std::string effects = std::to_string(point.effects() | noBarLineEffect);
        if (!kept || kept->bpm() != bpm) {
            point.fields[TimingPoint::BeatLength] = beatLength;
        }
        if (point.beatsPerBar() != toBeats(bar.metre.barLength())) {
            point.fields[TimingPoint::Meter] = meter;
        }
        if (bar.start != tick) {
            point.fields[TimingPoint::Effects] = effects;
        }
        append(point, "1");
        std::string_view overruled = keptLines(tempo);
        for (takeField(overruled, '\n'); !overruled.empty();) {
            if (const auto other = TimingPoint::parse(takeField(overruled, '\n'))) {
                append(*other, "1");
            }
        }
        m_speed = 1;
    }

    void writeGreen(TimingPoint point)
    {
        m_last = point;
        const std::string beatLength = spellNumber(-100 / m_wantedSpeed);
        if (point.speed() != m_wantedSpeed || point.isRed()) {
            point.fields[TimingPoint::BeatLength] = beatLength;
        }
        append(point, "0");
        m_speed = m_wantedSpeed;
    }

    void append(TimingPoint point, std::string_view uninherited)
    {
        point.fields[TimingPoint::Time] = m_time;
        point.fields[TimingPoint::Uninherited] = uninherited;
        text += point.text();
        text += '\n';
    }

    const Chart& m_chart;
    TimingPoint m_last; ///< Its fields lie in the chart's extras, or are literals.
    std::string m_time;
    double m_speed = 1; ///< By the lines so far.
    double m_wantedSpeed = 1;
};

} // namespace

bool isTime(double milliseconds)
{
    return std::abs(milliseconds) <= limits::time.value * 1000;
}

std::optional<TimingPoint> TimingPoint::parse(std::string_view line)
{
    TimingPoint point;
    point.fields[Time] = point.fields[BeatLength] = {};
    for (std::string_view& field : point.fields) {
        const std::string_view spelled = trimmed(takeField(line, ','));
        field = spelled.empty() ? field : spelled;
    }
    point.time = finiteNumberIn(point.fields[Time]).value_or(HUGE_VAL);
    const std::optional<double> beatLength = anyNumberIn(point.fields[BeatLength]);
    if (!isTime(point.time) || !beatLength || (point.isRed() && std::isnan(*beatLength))) {
        return std::nullopt;
    }
    point.beatLength = *beatLength;
    return point;
}

double TimingPoint::bpm() const
{
    // Within these, 50 hours fit in the range of ticks and a tick lasts 0.01 ms at most. The game plays a
    // length that is not positive as 6 ms.
    return withoutNoise(60000 / (beatLength > 0 ? std::clamp(beatLength, 0.1, 1e7) : 6));
}

double TimingPoint::speed() const
{
    return beatLength < 0 ? withoutNoise(std::clamp(-100 / beatLength, 1e-6, 1e6)) : 1;
}

double TimingPoint::beatsPerBar() const
{
    const double beats = std::floor(finiteNumberIn(fields[Meter]).value_or(0));
    return beats < 1 ? 4 : std::min(beats, 1e8);
}

int TimingPoint::effects() const
{
    return static_cast<int>(std::clamp(finiteNumberIn(fields[Effects]).value_or(0), 0.0, 1e9));
}

std::string TimingPoint::text() const
{
    return joinFields({fields.begin(), fields.end()}, ',');
}

PointGrid::PointGrid(std::vector<TimingPoint> points) : m_points(std::move(points))
{
    if (std::ranges::none_of(m_points, &TimingPoint::isRed)) {
        m_points.emplace_back();
    }
    std::ranges::stable_sort(m_points, {},
                             [](const TimingPoint& point) { return std::pair(point.time, !point.isRed()); });
    std::vector<Point> tempos;
    for (const TimingPoint& point : m_points) {
        if (point.isRed()) {
            tempos.push_back({point.time, point.bpm()});
        }
    }
    MillisecondGrid::operator=(MillisecondGrid(std::move(tempos)));
}

std::vector<Event> PointGrid::events() const
{
    std::vector<Event> events;
    std::optional<Event> lastMetre;
    TimingPoint before;
    double speed = 1;
    for (auto point = m_points.begin(); point != m_points.end();) {
        const TimingPoint& first = *point;
        const Tick tick = tickAt(first.time);
        std::string lines = first.text();
        const auto sharesTime = [&] { return point != m_points.end() && point->time == first.time; };
        for (++point; sharesTime() && point->isRed(); ++point) {
            lines += '\n' + point->text();
        }
        const Extras extras = Extras::from(
            {{std::string(soundsAlike(first, before) ? plainPointKey : pointKey), std::move(lines)}});
        before = first;
        if (!first.isRed()) {
            events.push_back(
                {.tick = tick, .value = Speed{.speed = speed = first.speed()}, .extras = extras});
            continue;
        }
        events.push_back({.tick = tick, .value = Tempo{first.bpm()}, .extras = extras});
        const Metre metre{first.beatsPerBar()};
        // With no bar line of its own, and another red line by the next one, it only changes the tempo.
        const auto keepsTheBars = [&] {
            const Tick intoBar((tick - lastMetre->tick).value % metre.barLength().value);
            const auto nextRed = std::find_if(point, m_points.end(), std::mem_fn(&TimingPoint::isRed));
            return intoBar == Tick(0) ||
                   ((first.effects() & noBarLineEffect) != 0 && nextRed != m_points.end() &&
                    tickAt(nextRed->time) <= tick - intoBar + metre.barLength());
        };
        if (!lastMetre || *lastMetre->as<Metre>() != metre || !keepsTheBars()) {
            lastMetre = events.emplace_back(Event{.tick = tick, .value = metre});
        }
        if (speed != 1 && !sharesTime()) {
            events.push_back({.tick = tick, .value = Speed{.speed = speed = 1}});
        }
    }
    return events;
}

std::optional<TimingPoint> keptPoint(const Event* event)
{
    std::string_view lines = keptLines(event);
    return TimingPoint::parse(takeField(lines, '\n'));
}

void keepPoint(Event& event, const TimingPoint& point)
{
    std::string_view overruled = keptLines(&event);
    takeField(overruled, '\n');
    std::string lines = point.text() + (overruled.empty() ? "" : "\n") + std::string(overruled);
    event.extras.erase(plainPointKey);
    event.extras.set(pointKey, std::move(lines));
}

int wholeNumberIn(std::string_view text, int most)
{
    return static_cast<int>(std::clamp<double>(finiteNumberIn(text).value_or(0), 0, most));
}

bool isAsSpelled(const Event& event)
{
    const std::optional<TimingPoint> kept = keptPoint(&event);
    return kept && kept->speed() == event.as<Speed>()->speed;
}

std::string writeTimingPoints(const Chart& chart)
{
    PointWriter writer(chart);
    for (const auto& [tick, spot] : spotsOf(chart)) {
        writer.write(tick, spot);
    }
    return std::move(writer.text);
}

} // namespace holdline::osu
