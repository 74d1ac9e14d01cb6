#include "editor/timing/tempo/tempo_commands.h"

#include "editor/document/song_audio.h"
#include "editor/shell/workspace.h"
#include "editor/timeline/timeline_widget.h"
#include "editor/timing/tempo/grid_tools.h"
#include "editor/timing/tempo/tempo_panel.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "editor/timing/tempo/timing_import.h"
#include "editor/transport/transport.h"

#include <QAction>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>

namespace holdline {
namespace {

/// Whether the chart is as a new song's is: no notes, one tempo, and no song offset.
bool isUntimed(const Chart& chart)
{
    return chart.notes().empty() && chart.info().offset == Seconds(0) && chart.events().size() <= 2;
}

class TempoCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TempoCommands)

public:
    TempoCommands(Workspace& workspace, TempoWorkbench& workbench)
        : QObject(&workspace), m_workspace(workspace), m_workbench(workbench)
    {
        addFinding();
        addTrying();
        addCorrecting();
        connect(&workbench, &TempoWorkbench::changed, &workspace.commands(), &Commands::refresh);
        workspace.commands().refresh();
        addPanel();
        connect(&workspace.audio(), &SongAudio::changed, this, &TempoCommands::offerDetection);
        connect(&workspace.document(), &Document::opened, this, &TempoCommands::offerDetection);
        connect(&workspace.document(), &Document::committed, this, [this](const Edit& edit) {
            if (edit.chartInfo.happens() || !edit.events.empty()) {
                m_workspace.notices().dismiss("tempo");
            }
        });
    }

private:
    /// Only a tap is meant to be pressed again and again, and that never by holding the key.
    void add(const QString& section, Command command)
    {
        command.menu = Menu::Timing;
        command.section = section;
        m_workspace.addCommand(std::move(command))->setAutoRepeat(false);
    }

    bool hasMusic() const { return m_workspace.audio().buffer() != nullptr; }

    void detect(const std::optional<TimeSpan>& span)
    {
        m_workspace.notices().dismiss("tempo");
        m_isPanelLent = m_isPanelLent || m_panel->isHidden();
        m_workspace.showPanel("tempo");
        m_workbench.detect(span);
    }

    void apply()
    {
        m_workbench.applyTrial();
        if (m_isPanelLent) {
            m_panel->close();
        }
    }

    void detectInSelection()
    {
        if (const auto span = m_workbench.selectedSpan()) {
            detect(span);
        } else {
            m_workspace.say(
                tr("First mark the stretch: set a loop around it, or select notes at both its ends."));
        }
    }

    void addFinding()
    {
        add("find", {.id = "tempo.detect",
                     .text = tr("&Detect tempo"),
                     .keys = {QKeySequence("Ctrl+T")},
                     .hint = tr("Follow the beat through the whole song"),
                     .run = [this] { detect(std::nullopt); },
                     .enabled = [this] { return hasMusic(); }});
        add("find", {.id = "tempo.detectSelection",
                     .text = tr("Detect tempo in &selection"),
                     .keys = {QKeySequence("Ctrl+Shift+T")},
                     .hint = tr("Find the tempo between the selected notes, or else within the loop"),
                     .run = [this] { detectInSelection(); },
                     .enabled = [this] { return hasMusic(); }});
        add("find", {.id = "tempo.cancel",
                     .text = tr("Cancel detection"),
                     .hint = tr("Stop looking for the tempo"),
                     .run = [this] { m_workbench.cancelDetection(); },
                     .enabled = [this] { return m_workbench.isDetecting(); }});
        add("find", {.id = "tempo.tap",
                     .text = tr("&Tap tempo"),
                     .keys = {QKeySequence("T")},
                     .hint = tr("Tap on each beat while the music plays, starting on the first of a bar"),
                     .run = [this] {
                         m_workspace.showPanel("tempo");
                         m_workbench.tap();
                     }});
    }

    void listen()
    {
        Transport& transport = m_workbench.transport();
        if (transport.isPlaying()) {
            transport.pause();
            return;
        }
        const Seconds here = m_workspace.playhead().position();
        if (const auto& span = m_workbench.trial()->span; span && (here < span->from || here >= span->to)) {
            m_workspace.playhead().seek(span->from);
        }
        transport.play();
    }

    void addTrying()
    {
        const QString submenu = tr("Grid on tr&ial");
        const auto isTrying = [this] { return m_workbench.trial().has_value(); };
        add("find", {.id = "tempo.listen",
                     .submenu = submenu,
                     .text = tr("&Listen to the grid on trial"),
                     .hint = tr("Play or pause the music, with the metronome on the grid on trial"),
                     .run = [this] { listen(); },
                     .enabled = isTrying});
        add("find", {.id = "tempo.apply",
                     .submenu = submenu,
                     .text = tr("&Apply the grid on trial"),
                     .keys = {QKeySequence("Ctrl+Return")},
                     .hint = tr("Give the chart the grid on trial"),
                     .run = [this] { apply(); },
                     .enabled = [this] { return m_workbench.trial() && !m_workbench.isDetecting(); }});
        add("find", {.id = "tempo.nextUnsure",
                     .submenu = submenu,
                     .text = tr("Go to the next &unsure place"),
                     .hint = tr("Move the playhead to where the music does not bear the grid out"),
                     .run = [this] { m_workbench.goToNextUnsure(); },
                     .enabled =
                         [this] {
                             return m_workbench.showsMap() &&
                                    !m_workbench.mending()->followed().unsure.empty();
                         }});
        add("find", {.id = "tempo.discard",
                     .submenu = submenu,
                     .text = tr("&Discard the grid on trial"),
                     .hint = tr("Go back to the chart's own grid"),
                     .run = [this] { m_workbench.discardTrial(); },
                     .enabled = isTrying});
    }

    /// The keys work with the panel closed, so each says what it did.
    std::function<void()> reporting(std::function<void()> correction)
    {
        return [this, correction = std::move(correction)] {
            correction();
            if (m_workbench.isDetecting()) {
                return;
            }
            m_workspace.say(tr("%1 BPM, with a bar starting at %2 s.")
                                .arg(QLocale().toString(m_workbench.bpm()),
                                     QLocale().toString(m_workbench.barStart().value, 'f', 3)));
        };
    }

    void addCorrecting()
    {
        add("correct", {.id = "tempo.halve",
                        .text = tr("&Halve the tempo"),
                        .keys = {QKeySequence("<")},
                        .hint = tr("Count the music half as fast"),
                        .run = reporting([this] { m_workbench.scale(0.5); })});
        add("correct", {.id = "tempo.double",
                        .text = tr("D&ouble the tempo"),
                        .keys = {QKeySequence(">")},
                        .hint = tr("Count the music twice as fast"),
                        .run = reporting([this] { m_workbench.scale(2); })});
        add("correct", {.id = "tempo.halfBeat",
                        .text = tr("&Move the grid by half a beat"),
                        .keys = {QKeySequence("/")},
                        .hint = tr("Move the grid later by half a beat, if it sits on the off-beats"),
                        .run = reporting([this] { m_workbench.moveHalfABeat(); })});
        add("correct", {.id = "tempo.barHere",
                        .text = tr("Start the &bar at this beat"),
                        .keys = {QKeySequence("\\")},
                        .hint = tr("Make the beat nearest to the playhead the first of its bar"),
                        .run = reporting([this] { m_workbench.startBarAtPlayhead(); })});
        add("correct", {.id = "tempo.keepSeconds",
                        .text = tr("&Keep notes on their seconds"),
                        .hint = tr("When the grid is corrected, leave notes where they are in the music"),
                        .run = [this] { m_workbench.setKeepsSeconds(!m_workbench.keepsSeconds()); },
                        .checked = [this] { return m_workbench.keepsSeconds(); }});
    }

    void addPanel()
    {
        m_panel = m_workspace.addPanel(
            {.id = "tempo", .title = tr("Tempo"), .widget = new TempoPanel(m_workspace, m_workbench)});
        // Out of sight, a trial would be a metronome that nobody can explain.
        connect(m_panel, &QDockWidget::visibilityChanged, this, [this] {
            if (m_panel->isHidden()) {
                m_isPanelLent = false;
                m_workbench.cancelDetection();
                m_workbench.discardTrial();
            }
        });
    }

    void offerDetection()
    {
        if (hasMusic() && isUntimed(m_workspace.document().chart())) {
            m_workspace.notices().post("tempo", {tr("The grid has not been fitted to this music yet."),
                                                 tr("Detect tempo"), [this] { detect(std::nullopt); }});
        } else {
            m_workspace.notices().dismiss("tempo");
        }
    }

    Workspace& m_workspace;
    TempoWorkbench& m_workbench;
    QDockWidget* m_panel = nullptr;
    /// A detection opened it, so it gives the field its room back once the grid is applied.
    bool m_isPanelLent = false;
};

} // namespace

void installTempoWorkbench(Workspace& workspace, TimelineWidget& timeline, Transport& transport)
{
    auto* workbench = new TempoWorkbench(workspace, transport);
    installGridTools(workspace, *workbench, timeline);
    new TempoCommands(workspace, *workbench);
    QObject::connect(&timeline, &TimelineWidget::escaped, workspace.commands().find("tempo.cancel"),
                     &QAction::trigger);
    installTimingImport(workspace, *workbench);
}

} // namespace holdline
