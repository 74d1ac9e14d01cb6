#include "editor/timing/tempo/tempo_workbench.h"

#include "editor/document/song_audio.h"
#include "editor/shell/workspace.h"
#include "editor/transport/transport.h"
#include "engine/edit/grid_fitting.h"
#include "engine/edit/moving_contents.h"

namespace holdline {

void TrialGrid::applyTo(Draft& draft) const
{
    if (span) {
        setGridWithin(draft, map, *span);
    } else {
        setGrid(draft, map);
    }
}

TempoWorkbench::TempoWorkbench(Workspace& workspace, Transport& transport)
    : QObject(&workspace), m_workspace(workspace), m_transport(transport)
{
    m_tapping.setSingleShot(true);
    m_tapping.setInterval(std::chrono::milliseconds(1200));
    connect(&m_tapping, &QTimer::timeout, this, &TempoWorkbench::audition);
    connect(&m_job, &BackgroundJob::finished, this, &TempoWorkbench::changed);
    connect(&workspace.audio(), &SongAudio::changed, this, &TempoWorkbench::reset);
    connect(&workspace.document(), &Document::opened, this, &TempoWorkbench::reset);
    connect(&workspace.document(), &Document::chartReplaced, this, &TempoWorkbench::discardTrial);
}

void TempoWorkbench::forgetFindings()
{
    m_job.cancel();
    m_estimate.reset();
    m_mending.reset();
    m_applied.reset();
    endTrial();
}

void TempoWorkbench::reset()
{
    forgetFindings();
    m_workspace.trialHistory().clear();
}

void TempoWorkbench::remember(const QString& joinKey)
{
    const auto snapshot = [this] {
        return [this,
                state = std::tuple(m_estimate, m_estimatedSpan, m_applied, m_mending, m_triesMap,
                                   m_triedCandidate, m_tolerance),
                trial = m_trial, wasFollowing = m_mending && isDetecting()] {
            m_job.cancel();
            m_tapper.reset();
            std::tie(m_estimate, m_estimatedSpan, m_applied, m_mending, m_triesMap, m_triedCandidate,
                     m_tolerance) = state;
            showTrial(trial);
            if (wasFollowing) {
                followAgain();
            }
        };
    };
    m_workspace.trialHistory().remember(snapshot, joinKey);
}

std::optional<TimeSpan> TempoWorkbench::selectedSpan() const
{
    const Chart& chart = m_workspace.document().chart();
    Tick first = maxTick;
    Tick last = -maxTick;
    for (const NoteId id : m_workspace.document().selection().notes) {
        first = std::min(first, chart.find(id)->tick);
        last = std::max(last, chart.find(id)->tick);
    }
    if (first < last) {
        return TimeSpan{chart.timeAt(first), chart.timeAt(last)};
    }
    if (const auto& loop = m_transport.listening()->loopRange) {
        return TimeSpan{chart.timeAt(loop->from), chart.timeAt(loop->to)};
    }
    return std::nullopt;
}

Progress TempoWorkbench::reportingTo(const BackgroundJob::Cancelled& cancelled)
{
    return [this, cancelled](double fraction) {
        emit progressed(static_cast<int>(100 * fraction));
        return !cancelled();
    };
}

void TempoWorkbench::detect(const std::optional<TimeSpan>& span)
{
    // Undo brings back the last map, with its pins. If there was none, a cancelled search leaves no step.
    const bool replaces = m_trial || m_mending;
    if (replaces) {
        remember();
    }
    forgetFindings();
    m_job.start([this, span, replaces, within = m_tolerance,
                 audio = m_workspace.audio().buffer()](const BackgroundJob::Cancelled& cancelled) {
        const TimeSpan heard = span.value_or(TimeSpan{Seconds(0), audio->duration()});
        const auto found = detectTempo(*audio, heard.from, heard.to, reportingTo(cancelled), within);
        return [this, span, replaces, within, found] {
            if (!replaces && found && found->followed) {
                remember();
            }
            m_estimate = found.value_or(TempoEstimate());
            m_estimatedSpan = span;
            if (m_estimate->followed) {
                m_mending.emplace(m_estimate->follower, *m_estimate->followed, within);
                showMap();
            }
        };
    });
    emit changed();
}

void TempoWorkbench::cancelDetection()
{
    m_job.cancel();
    emit changed();
}

TrialGrid TempoWorkbench::newTrial(BeatMap map, const std::optional<TimeSpan>& span) const
{
    // An author who has placed notes knows where bars start better than a guess does.
    const Document& document = m_workspace.document();
    if (span || hasOwnBars(document.song(), document.chartIndex())) {
        const Chart& chart = document.chart();
        const Bar bar = chart.bars().at(span ? chart.tickAt(span->from) : Tick(0));
        const auto beats =
            static_cast<int>(std::lround(std::clamp(toBeats(bar.metre.barLength()), 1.0, 64.0)));
        map.bars = {{map.beatNear(chart.timeAt(bar.start)), beats}};
        map.countFrom(span ? span->from : Seconds(0));
    }
    return {std::move(map), span};
}

Seconds TempoWorkbench::firstBarOf(const BeatMap& found) const
{
    return newTrial(found, m_estimatedSpan).map.timeOf(0);
}

void TempoWorkbench::tryMap()
{
    remember();
    showMap();
}

void TempoWorkbench::showMap()
{
    m_triedCandidate.reset();
    m_tapper.reset();
    m_triesMap = true;
    showTrial(newTrial(m_mending->followed().map, m_estimatedSpan));
}

void TempoWorkbench::tryCandidate(std::size_t index)
{
    const TempoCandidate& candidate = m_estimate->candidates[index];
    remember();
    m_triedCandidate = index;
    m_tapper.reset();
    setTrial(newTrial(BeatMap::steady(candidate.bpm, candidate.beat), m_estimatedSpan));
}

bool TempoWorkbench::showsMap() const
{
    if (m_trial || !m_applied) {
        return m_trial && m_triesMap;
    }
    const Chart& chart = m_workspace.document().chart();
    const auto temposOf = [](const Chart& some) {
        std::vector<Event> tempos;
        std::ranges::copy_if(some.events(), std::back_inserter(tempos), &Event::as<Tempo>);
        return tempos;
    };
    return chart.info().offset == m_applied->chart.info().offset &&
           temposOf(chart) == temposOf(m_applied->chart);
}

void TempoWorkbench::mend(const std::function<void(MapMending&)>& change)
{
    remember();
    change(*m_mending);
    followAgain();
}

void TempoWorkbench::followAgain()
{
    m_mending->setTolerance(m_tolerance);
    m_job.startAtOnce([this, snapshot = *m_mending](const BackgroundJob::Cancelled& cancelled) {
        MapMending mended = snapshot;
        mended.followAgain(reportingTo(cancelled));
        return [this, mended] {
            m_mending = mended;
            m_workspace.showPanel("tempo");
            showMap();
        };
    });
    emit changed();
}

void TempoWorkbench::pin(Seconds time)
{
    mend([&](MapMending& map) { map.pin(time); });
}

void TempoWorkbench::unpin(Seconds time)
{
    mend([&](MapMending& map) { map.unpin(time); });
}

void TempoWorkbench::movePin(Seconds from, Seconds to)
{
    mend([&](MapMending& map) {
        map.unpin(from);
        map.pin(to);
    });
}

void TempoWorkbench::setTolerance(Seconds tolerance)
{
    if (m_mending) {
        remember("tolerance");
        m_tolerance = tolerance;
        followAgain();
    }
}

void TempoWorkbench::goToNextUnsure()
{
    const std::vector<TimeSpan>& unsure = m_mending->followed().unsure;
    const auto next = std::ranges::upper_bound(unsure, m_workspace.playhead().position() + Seconds(0.01), {},
                                               &TimeSpan::from);
    m_workspace.playhead().seek((next == unsure.end() ? unsure.front() : *next).from);
}

void TempoWorkbench::tap()
{
    remember("tap");
    Transport& transport = m_transport;
    if (std::exchange(m_tappedToMusic, transport.isPlaying()) != transport.isPlaying()) {
        m_tapper.reset();
    }
    const Seconds now = transport.player().now();
    const Seconds lateness = transport.output().offsets()->input() * transport.listening()->rate;
    m_tapper.tap(m_tappedToMusic ? transport.player().heardAt(now) - lateness : now);
    m_tapping.start();
    m_triedCandidate.reset();
    if (const auto tapped = m_tapper.result()) {
        const Chart& chart = m_workspace.document().chart();
        const int beatsInBar = chart.bars().at(Tick(0)).metre == Metre{3, 4} ? 3 : 4;
        setTrial(
            newTrial(BeatMap::steady(tapped->bpm, m_tappedToMusic ? tapped->beat : barStart(), beatsInBar),
                     std::nullopt));
    } else {
        setTrial(std::nullopt);
    }
}

void TempoWorkbench::setTrial(const std::optional<TrialGrid>& trial)
{
    m_triesMap = false;
    showTrial(trial);
}

void TempoWorkbench::showTrial(const std::optional<TrialGrid>& trial)
{
    const bool wasTrying = std::exchange(m_trial, trial).has_value();
    if (m_trial || wasTrying) {
        audition();
    }
    publishTrialEdit();
    emit changed();
}

void TempoWorkbench::publishTrialEdit()
{
    m_workspace.trialEdit().change([&](std::shared_ptr<const Operation>& edit) {
        edit = m_trial
                   ? std::make_shared<Operation>(keepingNotes(std::bind_front(&TrialGrid::applyTo, *m_trial)))
                   : nullptr;
    });
}

void TempoWorkbench::audition()
{
    const bool isHeard = m_trial && !m_tapping.isActive();
    m_transport.audition(isHeard ? std::optional(m_trial->map) : std::nullopt);
}

void TempoWorkbench::discardTrial()
{
    if (m_mending) {
        m_job.cancel();
    }
    // Pins that were never applied would otherwise be shown on the chart's grid.
    if (m_applied) {
        m_mending = m_applied->mending;
    }
    endTrial();
    m_workspace.trialHistory().clear();
}

void TempoWorkbench::endTrial()
{
    m_triedCandidate.reset();
    m_tapper.reset();
    setTrial(std::nullopt);
}

int TempoWorkbench::changesAtStake() const
{
    const Chart& chart = m_workspace.document().chart();
    return static_cast<int>(std::ranges::count_if(chart.events(), [&](const Event& event) {
        if (!m_trial || !event.as<Tempo>() || event.tick == Tick(0)) {
            return false;
        }
        const Seconds time = chart.timeAt(event.tick);
        return !m_trial->span || (time >= m_trial->span->from && time < m_trial->span->to);
    }));
}

void TempoWorkbench::applyTrial()
{
    const bool isMap = m_triesMap;
    if (m_workspace.document().edit(tr("Fit the grid"), Operation(**m_workspace.trialEdit()))) {
        m_applied =
            isMap ? std::optional(AppliedMap{*m_mending, m_workspace.document().chart()}) : std::nullopt;
        discardTrial();
    }
}

double TempoWorkbench::bpm() const
{
    const Chart& chart = m_workspace.document().chart();
    const Seconds here = m_workspace.playhead().position();
    return m_trial ? m_trial->map.bpmAt(here) : chart.timing().tempo().bpmAt(chart.tickAt(here));
}

Seconds TempoWorkbench::barStart() const
{
    return m_trial ? m_trial->map.timeOf(0) : m_workspace.document().chart().info().offset;
}

void TempoWorkbench::correctChart(const QString& label, Operation operation, const QString& joinKey)
{
    m_workspace.document().edit(label, keepingNotes(std::move(operation)), joinKey);
}

void TempoWorkbench::setBpm(double bpm)
{
    if (m_trial) {
        remember("tempo");
        const int beatsInBar = m_trial->map.bars.front().beatsInBar;
        setTrial(TrialGrid{BeatMap::steady(std::clamp(bpm, slowestBpm, fastestBpm), barStart(), beatsInBar),
                           m_trial->span});
        return;
    }
    const Tick here = m_workspace.document().chart().tickAt(m_workspace.playhead().position());
    correctChart(
        tr("Change tempo"), [&](Draft& draft) { setTempoAround(draft, here, bpm); }, "tempo");
}

void TempoWorkbench::setBarStart(Seconds time)
{
    const Seconds by = time - barStart();
    if (std::optional<TrialGrid> grid = m_trial) {
        remember("grid");
        if (m_triesMap) {
            m_mending->shift(by);
        }
        grid->map.shift(by);
        showTrial(grid);
    } else {
        correctChart(
            tr("Move the grid"), [&](Draft& draft) { shiftGrid(draft, by); }, "grid");
    }
}

void TempoWorkbench::recount(double first, double step)
{
    const double wanted = bpm() / step;
    if (m_trial->map.changes.size() == 1) {
        if (wanted >= slowestBpm && wanted <= fastestBpm) {
            remember();
            setTrial(TrialGrid{m_trial->map.recounted(first, step, {}), m_trial->span});
        }
    } else if (wanted >= FollowRequest::slowestBpm && wanted <= FollowRequest::fastestBpm && !isDetecting()) {
        mend([&](MapMending& map) { map.recount(first, step); });
    }
}

void TempoWorkbench::scale(double factor)
{
    if (m_trial) {
        recount(0, 1 / factor);
    } else {
        correctChart(factor < 1 ? tr("Halve the tempo") : tr("Double the tempo"),
                     [&](Draft& draft) { scaleTempo(draft, factor); });
    }
}

void TempoWorkbench::moveHalfABeat()
{
    if (m_trial) {
        recount(0.5, 1);
    } else {
        correctChart(tr("Move the grid by half a beat"),
                     [](Draft& draft) { moveBeatZero(draft, oneBeat / 2); });
    }
}

void TempoWorkbench::startBarAtPlayhead()
{
    const Seconds here = m_workspace.playhead().position();
    if (std::optional<TrialGrid> grid = m_trial) {
        remember();
        if (m_triesMap) {
            m_mending->startBarAt(here);
        }
        grid->map.startBarOn(grid->map.beatNear(here));
        grid->map.countFrom(grid->span ? grid->span->from : Seconds(0));
        showTrial(grid);
    } else {
        correctChart(tr("Start the bar here"), [&](Draft& draft) { startBarAt(draft, here); });
    }
}

void TempoWorkbench::setKeepsSeconds(bool keeps)
{
    m_keepsSeconds = keeps;
    publishTrialEdit();
    emit changed();
}

Operation TempoWorkbench::keepingNotes(Operation operation) const
{
    return [operation = std::move(operation), onSeconds = m_keepsSeconds](Draft& draft) {
        operation(draft);
        if (onSeconds) {
            keepSeconds(draft);
        }
    };
}

} // namespace holdline
