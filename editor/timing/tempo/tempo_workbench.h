#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "engine/audio/tempo/map_mending.h"
#include "engine/audio/tempo/tap_tempo.h"
#include "engine/audio/tempo/tempo_detector.h"

#include <QTimer>

namespace holdline {

class Transport;
class Workspace;

/// A grid that is heard and shown, but is not in the chart yet.
struct TrialGrid {
    BeatMap map;
    std::optional<TimeSpan> span; ///< Empty for the whole song.

    Seconds beatNear(Seconds time) const { return map.timeOf(std::round(map.beatAt(time))); }
    void applyTo(Draft& draft) const;
};

/// Fits the grid to the music. Each correction goes to the grid on trial if there is one, else to the chart.
class TempoWorkbench : public QObject {
    Q_OBJECT

public:
    static constexpr double slowestBpm = 10;
    static constexpr double fastestBpm = 2000;

    TempoWorkbench(Workspace& workspace, Transport& transport);

    Transport& transport() const { return m_transport; }

    /// Of the selected notes, or else of the loop.
    std::optional<TimeSpan> selectedSpan() const;

    /// In the background. The map then goes on trial.
    void detect(const std::optional<TimeSpan>& span);
    void cancelDetection();
    bool isDetecting() const { return m_job.isRunning(); }
    const std::optional<TempoEstimate>& estimate() const { return m_estimate; }

    void tap();
    int taps() const { return m_tapper.count(); }

    const std::optional<TrialGrid>& trial() const { return m_trial; }
    /// Which steady candidate the trial began as, if any.
    std::optional<std::size_t> triedCandidate() const { return m_triedCandidate; }
    void tryCandidate(std::size_t index);
    void tryMap();
    /// Where its first bar would start, once the map or a candidate is on trial.
    Seconds firstBarOf(const BeatMap& found) const;
    /// How many of the chart's tempo changes and pauses applying the trial would remove.
    int changesAtStake() const;
    void applyTrial();
    void discardTrial();

    /// The map that follows the music, as the author has mended it, once there is one.
    const std::optional<MapMending>& mending() const { return m_mending; }
    /// Whether that map is on trial, or else is what the chart has. Only then are its pins and doubts shown.
    bool showsMap() const;
    /// These follow the beat again in the background, and put the new map on trial.
    void pin(Seconds time);
    void unpin(Seconds time);
    void movePin(Seconds from, Seconds to);
    void setTolerance(Seconds tolerance);
    Seconds tolerance() const { return m_tolerance; }
    void goToNextUnsure();

    /// These two are the trial's, or else the chart's: its tempo at the playhead, and its song offset.
    double bpm() const;
    Seconds barStart() const;
    void setBpm(double bpm);
    void setBarStart(Seconds time);
    void scale(double factor);
    void moveHalfABeat();
    void startBarAtPlayhead();

    bool keepsSeconds() const { return m_keepsSeconds; }
    void setKeepsSeconds(bool keeps);
    /// The operation, followed by whatever keeps the notes where the author wants them.
    Operation keepingNotes(Operation operation) const;

    /// A grid of the author's own.
    void setTrial(const std::optional<TrialGrid>& trial);

signals:
    void changed();
    void progressed(int percent);

private:
    struct AppliedMap {
        MapMending mending;
        Chart chart; ///< As it was with the map just applied.
    };

    void reset();
    void forgetFindings();
    void endTrial();
    void publishTrialEdit();
    /// Makes the change that follows a step for Undo.
    void remember(const QString& joinKey = {});
    void showMap();
    void audition();
    void showTrial(const std::optional<TrialGrid>& trial);
    TrialGrid newTrial(BeatMap map, const std::optional<TimeSpan>& span) const;
    Progress reportingTo(const BackgroundJob::Cancelled& cancelled);
    /// Runs the change on the map at once, and then follows the beat again.
    void mend(const std::function<void(MapMending&)>& change);
    void followAgain();
    /// Moves the beats of the grid on trial: beat b goes to where `first + b * step` was.
    void recount(double first, double step);
    void correctChart(const QString& label, Operation operation, const QString& joinKey = {});

    Workspace& m_workspace;
    Transport& m_transport;
    std::optional<TempoEstimate> m_estimate;
    std::optional<TimeSpan> m_estimatedSpan;
    std::optional<MapMending> m_mending;
    std::optional<AppliedMap> m_applied;
    std::optional<TrialGrid> m_trial;
    bool m_triesMap = false;
    std::optional<std::size_t> m_triedCandidate;
    Seconds m_tolerance = FollowRequest::usualTolerance;
    TapTempo m_tapper;
    QTimer m_tapping; ///< Runs until the taps pause. The metronome waits for that, so as not to lead them.
    bool m_tappedToMusic = false;
    bool m_keepsSeconds = false;
    BackgroundJob m_job; ///< Last, so that its thread ends before anything else goes.
};

} // namespace holdline
