#include "editor/shell/workspace.h"

#include "editor/document/song_audio.h"
#include "editor/shell/background.h"
#include "editor/shell/passing_message.h"
#include "editor/shell/typing.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QPointer>
#include <QStatusBar>
#include <QToolBar>

namespace holdline {
namespace {

constexpr int sideWidth = 360;

bool isAloneAtTheSide(const QMainWindow& window, QDockWidget* dock)
{
    return !dock->isFloating() && window.dockWidgetArea(dock) == Qt::LeftDockWidgetArea &&
           std::ranges::all_of(window.tabifiedDockWidgets(dock), &QWidget::isHidden);
}

template <class Kind>
void deleteChildren(const QObject& parent)
{
    const QList<QPointer<QObject>> children(parent.children().begin(), parent.children().end());
    for (const QPointer<QObject>& child : children) {
        delete qobject_cast<Kind*>(child);
    }
}

} // namespace

Workspace::Workspace(QMainWindow& window)
    : m_window(window), m_audio(std::make_unique<SongAudio>(m_document)), m_commands(window),
      m_notices(new NoticeBar), m_hint(new QLabel)
{
    auto* centre = new QWidget;
    auto* rows = new QVBoxLayout(centre);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_notices);
    window.setCentralWidget(centre);
    acceptPointOrComma(*this);
    m_message = new PassingMessage(*centre);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    m_hint->setObjectName("hint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setIndent(4);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    window.statusBar()->addWidget(m_hint, 1);

    m_document.setRunner(
        [&window](const QString& label, const auto& job) { return runUsuallyQuickJob(window, label, job); });
    connect(&m_document, &Document::refused, this, &Workspace::say);
    connect(&m_document, &Document::chartReplaced, this, [this] {
        // This comes first, as each change shows the brush to those who look its style up in the new game.
        fitBrushToChart();
        // A group's number means nothing in another chart.
        m_brush.set(&Brush::group, 0);
    });
    connect(&m_document, &Document::opened, this, [this] {
        m_brushProfile = nullptr;
        fitBrushToChart();
        say({});
    });
    connect(&m_document, &Document::edited, this, &Workspace::fitBrushToChart);
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::stateChanged}) {
        connect(&m_document, signal, &m_commands, &Commands::refresh);
    }
    connect(&m_brush, &ChangeSignal::changed, &m_commands, &Commands::refresh);
    connect(&m_playhead, &Playhead::playingChanged, &m_commands, &Commands::refresh);
    connect(m_audio.get(), &SongAudio::changed, &m_commands, &Commands::refresh);
    fitBrushToChart();
}

Workspace::~Workspace()
{
    // Features refer to the members, so they go first, the latest first, and hear of no more changes.
    for (QObject* source :
         std::initializer_list<QObject*>{&m_document, &m_playhead, &m_brush, m_audio.get()}) {
        source->blockSignals(true);
    }
    while (!children().isEmpty()) {
        delete children().last();
    }
    deleteChildren<QDialog>(m_window);
    deleteChildren<QToolBar>(m_window);
    deleteChildren<QDockWidget>(m_window);
    delete m_window.takeCentralWidget();
}

void Workspace::fitBrushToChart()
{
    const Chart& chart = m_document.chart();
    const bool isAnotherGame = std::exchange(m_brushProfile, &chart.profile()) != &chart.profile();
    m_brush.change([&](Brush& brush) {
        if (isAnotherGame) {
            brush.kind = 0;
            brush.style = 0;
            brush.easing = {};
            brush.step = StepKind::Visible;
            brush.width = chart.profile().noteWidth;
        }
        brush.group = brush.group < chart.info().groups.size() ? brush.group : 0;
    });
}

QDockWidget* Workspace::addPanel(const Panel& panel)
{
    auto* dock = new QDockWidget(panel.title, &m_window);
    m_panels[panel.id] = dock;
    dock->setObjectName(panel.id);
    dock->setWidget(panel.widget);
    panel.widget->setAccessibleName(panel.title);
    dock->setMinimumWidth(300);
    if (QDockWidget* first = m_firstPanels.value(panel.place)) {
        m_window.tabifyDockWidget(first, dock);
        first->raise();
    } else {
        m_window.addDockWidget(
            panel.place == PanelPlace::Side ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
        m_firstPanels[panel.place] = dock;
    }
    dock->setVisible(panel.shownAtFirst);

    // A panel behind another tab is not hidden, but it is not in view either.
    const auto isInView = [dock] { return dock->isVisible() && !dock->visibleRegion().isEmpty(); };
    addCommand({.id = "view." + panel.id,
                .menu = Menu::View,
                .section = "panels",
                .text = panel.title,
                .keys = panel.keys,
                .run = [this, dock, isInView] { isInView() ? dock->hide() : showPanel(dock->objectName()); },
                .checked = [dock] { return !dock->isHidden(); }});
    return dock;
}

void Workspace::showPanel(const QString& id)
{
    QDockWidget* dock = m_panels.value(id);
    if (!dock) {
        return;
    }
    const bool opensSide = dock->isHidden() && isAloneAtTheSide(m_window, dock);
    dock->show();
    dock->raise();
    // The timeline and the right side both make room, instead of the timeline alone.
    QDockWidget* right = m_firstPanels.value(PanelPlace::BelowPreview);
    right = right && !right->isHidden() && !right->isFloating() ? right
                                                                : m_firstPanels.value(PanelPlace::Preview);
    if (opensSide && right) {
        const int share = std::min(right->width(), (m_window.width() - sideWidth) * 45 / 100);
        const auto giveBack = [this, dock, right, width = right->width()] {
            // While a layout is being restored, panels have no place.
            if (dock->isHidden() && isAloneAtTheSide(m_window, dock) &&
                m_window.dockWidgetArea(right) != Qt::NoDockWidgetArea) {
                m_window.resizeDocks({right}, {width}, Qt::Horizontal);
            }
        };
        connect(dock->toggleViewAction(), &QAction::toggled, this, giveBack, Qt::SingleShotConnection);
        m_window.resizeDocks({dock, right}, {sideWidth, share}, Qt::Horizontal);
    }
}

QToolBar* Workspace::addToolBar(const QString& id, const QString& title, Qt::ToolBarArea area)
{
    auto* bar = new QToolBar(title, &m_window);
    bar->setObjectName(id);
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    m_window.addToolBar(area, bar);
    return bar;
}

void Workspace::setCentre(QWidget* widget)
{
    static_cast<QVBoxLayout*>(m_window.centralWidget()->layout())->addWidget(widget, 1);
    m_window.centralWidget()->setFocusProxy(widget);
    m_centre = widget;
}

Tick Workspace::cursorTick() const
{
    return m_brush->snap(m_document.chart(), m_document.chart().tickAt(m_playhead.position()));
}

Seconds Workspace::songEnd() const
{
    const Note* last = m_document.chart().notes().last();
    return std::max(m_audio->duration(), last ? m_document.chart().timeAt(last->tick) : Seconds());
}

void Workspace::say(const QString& message)
{
    m_message->say(message);
}

void Workspace::setHint(const QString& hint)
{
    m_hint->setText(hint);
}

void Workspace::setHintVisible(bool visible)
{
    m_hint->setVisible(visible);
}

void Workspace::showError(const QString& title, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, message, QMessageBox::Ok, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool Workspace::applyTrial()
{
    m_commands.find("tempo.apply")->trigger();
    return !*m_trialEdit;
}

bool Workspace::mayClose() const
{
    finishTyping(m_window);
    return std::ranges::all_of(m_closeGuards, [](const auto& guard) { return guard(); });
}

} // namespace holdline
