#include "editor/timing/tempo/tempo_panel.h"

#include "editor/commands/command_button.h"
#include "editor/document/song_audio.h"
#include "editor/panels/navigation/places.h"
#include "editor/shell/workspace.h"
#include "editor/timing/tempo/stacked_view.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "engine/chart/validity.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace holdline {
namespace {

QLayout* evenRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    return row;
}

QDoubleSpinBox* timingField(const QString& name, const QString& suffix, double least, double most,
                            double step)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setSuffix(suffix);
    field->setDecimals(3);
    field->setRange(least, most);
    field->setSingleStep(step);
    field->setKeyboardTracking(false);
    field->setMinimumWidth(90);
    return field;
}

QString bpmText(double bpm)
{
    return QLocale().toString(bpm, 'f', QLocale::FloatingPointShortest);
}

/// The one tempo, or the slowest and the fastest. The odd beat of a splice is no tempo.
QString bpmText(const BeatMap& map)
{
    double slowest = map.changes.back().bpm;
    double fastest = slowest;
    for (std::size_t index = 0; index + 1 < map.changes.size(); ++index) {
        if (map.changes[index + 1].beat > map.changes[index].beat + 1) {
            slowest = std::min(slowest, map.changes[index].bpm);
            fastest = std::max(fastest, map.changes[index].bpm);
        }
    }
    return fastest - slowest < 1 ? bpmText(std::round(slowest * 1000) / 1000)
                                 : bpmText(std::round(slowest)) + "–" + bpmText(std::round(fastest));
}

} // namespace

TempoPanel::TempoPanel(Workspace& workspace, TempoWorkbench& workbench)
    : m_workspace(workspace), m_workbench(workbench), m_status(new QLabel)
{
    m_status->setObjectName("tempoStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    makeCandidateList();

    // The controls come first, so that they stay under the pointer whatever is found.
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(evenRow({narrowButton("tempo.detect", tr("Detect")),
                             narrowButton("tempo.detectSelection", tr("In selection")), makeTapButton()}));
    rows->addLayout(makeFields());
    rows->addLayout(evenRow(
        {narrowButton("tempo.halve", tr("Half")), narrowButton("tempo.double", tr("Double")),
         narrowButton("tempo.halfBeat", tr("+½ beat")), narrowButton("tempo.barHere", tr("Downbeat"))}));
    rows->addLayout(makeToolRow());
    rows->addLayout(
        evenRow({narrowButton("tempo.listen", tr("Listen")), narrowButton("tempo.apply", tr("Apply")),
                 narrowButton("tempo.discard", tr("Discard"))}));
    rows->addWidget(m_candidates);
    rows->addWidget(m_mapRow = makeMapRow());
    rows->addWidget(m_progressRow = makeProgressRow());
    rows->addWidget(m_status);
    rows->addWidget(new StackedView(workspace, workbench), 1);

    connect(&workbench, &TempoWorkbench::changed, this, &TempoPanel::showState);
    connect(&workspace.document(), &Document::changed, this, &TempoPanel::showFields);
    connect(&workspace.document(), &Document::edited, this, [this](const Edit& edit) {
        if (edit.chartInfo.happens() || !edit.events.empty()) {
            showState();
        }
    });
    connect(&workspace.playhead(), &Playhead::moved, this, &TempoPanel::showFields);
    showState();
}

QPushButton* TempoPanel::narrowButton(const QString& id, const QString& text)
{
    QPushButton* button = commandButton(m_workspace.commands(), id, text);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    return button;
}

QPushButton* TempoPanel::makeTapButton()
{
    // A tap is timed as the button goes down, not as it comes up.
    QPushButton* button = narrowButton("tempo.tap", tr("Tap"));
    const QAction* action = m_workspace.commands().find("tempo.tap");
    button->disconnect(action);
    connect(button, &QPushButton::pressed, action, &QAction::trigger);
    return button;
}

QWidget* TempoPanel::makeProgressRow()
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of detection"));
    connect(&m_workbench, &TempoWorkbench::progressed, bar, &QProgressBar::setValue);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(bar, 1);
    row->addWidget(narrowButton("tempo.cancel", tr("Cancel")));
    return widget;
}

void TempoPanel::makeCandidateList()
{
    m_candidates = new QTreeWidget;
    m_candidates->setObjectName("tempoCandidates");
    m_candidates->setAccessibleName(tr("Candidates"));
    m_candidates->setHeaderLabels({tr("BPM"), tr("First bar"), tr("Confidence")});
    m_candidates->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_candidates->setRootIsDecorated(false);
    m_candidates->header()->setStretchLastSection(false);
    m_candidates->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_candidates->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_candidates, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto chosen = m_candidates->selectedItems(); !chosen.empty()) {
            const QVariant index = chosen.front()->data(0, Qt::UserRole);
            index.isValid() ? m_workbench.tryCandidate(index.toUInt()) : m_workbench.tryMap();
        }
    });
}

QLayout* TempoPanel::makeFields()
{
    m_bpm = timingField("tempoBpm", tr(" BPM"), TempoWorkbench::slowestBpm, TempoWorkbench::fastestBpm, 0.01);
    m_bpm->setAccessibleName(tr("Tempo"));
    m_barStart = timingField("tempoBarStart", tr(" s"), -limits::time.value, limits::time.value, 0.001);
    m_barStart->setToolTip(tr("Where a bar starts in the music"));
    auto* label = new QLabel(tr("Offset"));
    label->setBuddy(m_barStart);
    connect(m_bpm, &QDoubleSpinBox::valueChanged, &m_workbench, &TempoWorkbench::setBpm);
    connect(m_barStart, &QDoubleSpinBox::valueChanged, this,
            [this](double time) { m_workbench.setBarStart(Seconds(time)); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_bpm, 1);
    row->addWidget(label);
    row->addWidget(m_barStart, 1);
    return row;
}

QLayout* TempoPanel::makeToolRow()
{
    auto* choice = new QComboBox;
    choice->setObjectName("tempoKeep");
    choice->setAccessibleName(tr("What notes keep"));
    choice->addItems({tr("Notes stay on their beats"), tr("Notes stay on their seconds")});
    connect(choice, &QComboBox::activated, this,
            [this](int index) { m_workbench.setKeepsSeconds(index == 1); });
    connect(&m_workbench, &TempoWorkbench::changed, choice,
            [this, choice] { choice->setCurrentIndex(m_workbench.keepsSeconds() ? 1 : 0); });

    QLayout* row = evenRow({choice});
    for (const char* id : {"tool.grid", "tool.pin"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(m_workspace.commands().find(id));
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    return row;
}

QWidget* TempoPanel::makeMapRow()
{
    auto* tolerance = timingField("tempoTolerance", tr(" ms"), 1, 50, 1);
    tolerance->setDecimals(0);
    tolerance->setMinimumWidth(0);
    tolerance->setValue(1000 * m_workbench.tolerance().value);
    tolerance->setToolTip(
        tr("How far a beat may lie from where it is played. More gives fewer tempo changes."));
    connect(tolerance, &QDoubleSpinBox::valueChanged, this,
            [this](double ms) { m_workbench.setTolerance(Seconds(ms / 1000)); });
    connect(&m_workbench, &TempoWorkbench::changed, tolerance, [this, tolerance] {
        const QSignalBlocker quiet(tolerance);
        tolerance->setValue(1000 * m_workbench.tolerance().value);
    });
    auto* label = new QLabel(tr("Within"));
    label->setBuddy(tolerance);

    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(tolerance, 1);
    row->addWidget(narrowButton("tempo.nextUnsure", tr("Next unsure")), 1);
    return widget;
}

void TempoPanel::showState()
{
    m_progressRow->setVisible(m_workbench.isDetecting());
    m_mapRow->setVisible(m_workbench.mending() && !m_workbench.isDetecting());
    m_status->setText((findings() + ' ' + status()).trimmed());
    // Typing a tempo would throw away a map of several.
    m_bpm->setEnabled(!m_workbench.trial() || m_workbench.trial()->map.changes.size() == 1);
    showCandidates();
    showFields();
}

void TempoPanel::showCandidates()
{
    const QSignalBlocker quiet(m_candidates);
    m_candidates->setVisible(m_workbench.mending().has_value());
    if (!m_workbench.mending()) {
        m_candidates->clear();
        return;
    }
    m_candidates->clearSelection();
    int rows = 0;
    const auto addRow = [&](const BeatMap& map, double confidence, const QVariant& index, bool isTried) {
        // Rows are used again, since this may run while one of them is being clicked.
        QTreeWidgetItem* item = rows < m_candidates->topLevelItemCount() ? m_candidates->topLevelItem(rows)
                                                                         : new QTreeWidgetItem(m_candidates);
        item->setText(0, bpmText(map));
        item->setText(1, describeTime(m_workbench.firstBarOf(map)));
        item->setText(2, tr("%1%").arg(qRound(100 * confidence)));
        item->setData(0, Qt::UserRole, index);
        item->setSelected(isTried);
        ++rows;
    };
    const FollowedMap& followed = m_workbench.mending()->followed();
    addRow(followed.map, followed.confidence, {}, m_workbench.trial() && m_workbench.showsMap());
    const TempoEstimate& estimate = *m_workbench.estimate();
    const bool isSteady = estimate.followed->map.changes.size() == 1;
    // For music that is not steady, one steady tempo is enough to compare with.
    for (unsigned index = 0; index < estimate.candidates.size() && (isSteady || index == 0); ++index) {
        const TempoCandidate& candidate = estimate.candidates[index];
        if (!isSteady || candidate.bpm != estimate.followed->map.changes.front().bpm) {
            addRow(BeatMap::steady(candidate.bpm, candidate.beat), candidate.confidence, index,
                   m_workbench.triedCandidate() == index);
        }
    }
    m_candidates->setFixedHeight(m_candidates->header()->sizeHint().height() +
                                 2 * m_candidates->frameWidth() + rows * m_candidates->sizeHintForRow(0));
}

void TempoPanel::showFields()
{
    // Setting an unchanged value would wipe out what is being typed.
    for (const auto& [field, value] :
         {std::pair{m_bpm, m_workbench.bpm()}, {m_barStart, m_workbench.barStart().value}}) {
        if (std::abs(field->value() - value) > 0.00051) {
            const QSignalBlocker quiet(field);
            field->setValue(value);
        }
    }
}

QString TempoPanel::findings() const
{
    if (m_workbench.estimate() && !m_workbench.mending()) {
        return tr("No beat was found. Try a selection of a few bars or more, or tap along.");
    }
    if (!m_workbench.showsMap() || m_workbench.isDetecting()) {
        return {};
    }
    const FollowedMap& followed = m_workbench.mending()->followed();
    QStringList sentences;
    if (followed.map.changes.size() > 1) {
        sentences << tr("Tempo changes: %1.").arg(followed.map.changes.size() - 1);
    }
    if (followed.map.bars.back().beatsInBar == 3) {
        sentences << tr("Bars of three.");
    }
    if (!followed.unsure.empty()) {
        sentences << tr("Unsure places, in red: %1. Pin a beat (P) to mend one.").arg(followed.unsure.size());
    }
    return sentences.join(' ');
}

QString TempoPanel::status() const
{
    if (m_workbench.isDetecting()) {
        return tr("Listening for the beat…");
    }
    if (const auto& trial = m_workbench.trial()) {
        QStringList sentences;
        if (m_workbench.taps() > 0) {
            sentences << tr("Taps: %1.").arg(m_workbench.taps());
        }
        sentences << (trial->span ? tr("On trial from %1 to %2: listen, then apply it.")
                                        .arg(describeTime(trial->span->from), describeTime(trial->span->to))
                                  : tr("This grid is on trial: listen, then apply it."));
        if (const int count = m_workbench.changesAtStake(); count > 0) {
            sentences << tr("Tempo changes that it would replace: %1.").arg(count);
        }
        return sentences.join(' ');
    }
    if (m_workbench.taps() > 0) {
        return tr("Keep tapping on each beat…");
    }
    if (!m_workspace.audio().buffer()) {
        return tr("There is no music to detect a tempo in. You can still type or tap one.");
    }
    if (m_workbench.mending() && !m_workbench.showsMap()) {
        return tr("The list has what was last detected. Click a row to put it on trial.");
    }
    return findings().isEmpty() ? tr("Corrections go straight to the chart, and can be undone.") : QString();
}

} // namespace holdline
