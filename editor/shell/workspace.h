#pragma once

#include "editor/document/document.h"
#include "editor/document/observable.h"
#include "editor/document/playhead.h"
#include "editor/document/trial_history.h"
#include "editor/shell/commands.h"
#include "editor/shell/notice_bar.h"
#include "engine/edit/brush.h"

#include <QSettings>

class QDockWidget;
class QLabel;
class QMainWindow;
class QToolBar;

namespace holdline {

class PassingMessage;
class SongAudio;

enum class PanelPlace : std::uint8_t {
    Side,        ///< Tabs on the left: tall, and about 360 px wide.
    Preview,     ///< Top right.
    BelowPreview ///< Tabs at the bottom right: about 480 by 230 px.
};

struct Panel {
    QString id; ///< The dock's object name. Its command is "view." + id.
    QString title;
    QWidget* widget = nullptr;
    PanelPlace place = PanelPlace::Side;
    bool shownAtFirst = false;
    QList<QKeySequence> keys;
};

/// What every feature is handed: the open song, and the places in the window where it can put its parts.
/// Make a feature's objects children of the workspace, or of its widgets: both are destroyed before the
/// document.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QMainWindow& window);
    ~Workspace() override;

    QMainWindow& window() { return m_window; }
    Document& document() { return m_document; }
    TrialHistory& trialHistory() { return m_trialHistory; }
    /// What the command "tempo.apply" would do to the chart. Null unless a grid is on trial.
    Observable<std::shared_ptr<const Operation>>& trialEdit() { return m_trialEdit; }
    /// False if the grid is still on trial afterwards.
    bool applyTrial();
    Playhead& playhead() { return m_playhead; }
    SongAudio& audio() { return *m_audio; }
    Observable<Brush>& brush() { return m_brush; }
    QSettings& settings() { return m_settings; }
    Commands& commands() { return m_commands; }
    NoticeBar& notices() { return *m_notices; }

    QAction* addCommand(Command command) { return m_commands.add(std::move(command)); }
    QDockWidget* addPanel(const Panel& panel);
    const QMap<QString, QDockWidget*>& panels() const { return m_panels; }
    /// Opens the panel and brings it to the front of its tabs.
    void showPanel(const QString& id);
    QToolBar* addToolBar(const QString& id, const QString& title, Qt::ToolBarArea area);
    void setCentre(QWidget* widget);
    QWidget& centre() { return *m_centre; }

    /// The playhead on the brush's grid.
    Tick cursorTick() const;
    /// Where the audio or the last note ends, whichever is later.
    Seconds songEnd() const;

    /// A few seconds at the foot of the timeline.
    void say(const QString& message);
    /// What the mouse and modifiers will do, shown in the status bar.
    void setHint(const QString& hint);
    void setHintVisible(bool visible);
    /// A dialog, in plain text.
    void showError(const QString& title, const QString& message);

    /// Asked before the window closes; any one can keep it open.
    void addCloseGuard(std::function<bool()> mayClose) { m_closeGuards.push_back(std::move(mayClose)); }
    bool mayClose() const;

private:
    void fitBrushToChart();

    QMainWindow& m_window;
    QSettings m_settings;
    Document m_document;
    TrialHistory m_trialHistory{m_document};
    Observable<std::shared_ptr<const Operation>> m_trialEdit;
    Playhead m_playhead;
    Observable<Brush> m_brush;
    std::unique_ptr<SongAudio> m_audio;
    Commands m_commands;
    NoticeBar* m_notices;
    QLabel* m_hint;
    PassingMessage* m_message = nullptr;
    QWidget* m_centre = nullptr;
    QMap<QString, QDockWidget*> m_panels;
    QMap<PanelPlace, QDockWidget*> m_firstPanels;
    std::vector<std::function<bool()>> m_closeGuards;
    const Profile* m_brushProfile = nullptr;
};

} // namespace holdline
