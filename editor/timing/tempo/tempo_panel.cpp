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
         narrowButton("tempo.halfBeat", tr("+½ beat")), narrowButton("tempo.barHere", tr("Bar here"))}));
    rows->addLayout(makeToolRow());
    rows->addLayout(
        evenRow({narrowButton("tempo.listen", tr("Listen")), narrowButton("tempo.apply", tr("Apply")),
                 narrowButton("tempo.discard", tr("Discard"))}));
    rows->addWidget(m_progressRow = makeProgressRow());
    rows->addWidget(m_candidates);
    rows->addWidget(m_status);
    rows->addWidget(m_applySections = narrowButton("tempo.applySections", tr("Apply all these tempos")));
    rows->addWidget(new StackedView(workspace, workbench), 1);

    connect(&workbench, &TempoWorkbench::changed, this, &TempoPanel::showState);
    connect(&workspace.document(), &Document::changed, this, &TempoPanel::showFields);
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
            m_workbench.tryCandidate(m_candidates->indexOfTopLevelItem(chosen.front()));
        }
    });
}

QLayout* TempoPanel::makeFields()
{
    m_bpm = timingField("tempoBpm", tr(" BPM"), TempoWorkbench::slowestBpm, TempoWorkbench::fastestBpm, 0.01);
    m_bpm->setAccessibleName(tr("Tempo"));
    m_barStart = timingField("tempoBarStart", tr(" s"), -limits::time.value, limits::time.value, 0.001);
    m_barStart->setToolTip(tr("Where a bar starts in the music"));
    auto* label = new QLabel(tr("from"));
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

void TempoPanel::showState()
{
    m_progressRow->setVisible(m_workbench.isDetecting());
    m_applySections->setVisible(m_workbench.estimate() && !m_workbench.estimate()->sections.empty());
    m_status->setText((findings() + ' ' + status()).trimmed());
    showCandidates();
    showFields();
}

void TempoPanel::showCandidates()
{
    const QSignalBlocker quiet(m_candidates);
    const auto candidates = m_workbench.estimate().value_or(TempoEstimate()).candidates;
    m_candidates->setVisible(!candidates.empty());
    if (candidates.empty()) {
        m_candidates->clear();
        return;
    }
    // Every detection empties the list first, so rows that are there are current.
    if (m_candidates->topLevelItemCount() == 0) {
        for (const TempoCandidate& candidate : candidates) {
            const int percent = std::max(1, qRound(100 * candidate.confidence));
            new QTreeWidgetItem(
                m_candidates, {bpmText(candidate.bpm), describeTime(candidate.beat), tr("%1%").arg(percent)});
        }
        m_candidates->setFixedHeight(m_candidates->header()->sizeHint().height() +
                                     2 * m_candidates->frameWidth() +
                                     m_candidates->topLevelItemCount() * m_candidates->sizeHintForRow(0));
    }
    if (const auto tried = m_workbench.triedCandidate()) {
        m_candidates->setCurrentItem(m_candidates->topLevelItem(static_cast<int>(*tried)));
    } else {
        m_candidates->clearSelection();
    }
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
    const std::optional<TempoEstimate>& estimate = m_workbench.estimate();
    if (!estimate) {
        return {};
    }
    if (!estimate->sections.empty()) {
        constexpr int mostNamed = 4;
        QStringList tempos;
        for (const TempoSection& section : estimate->sections) {
            tempos << tr("%1 BPM from %2").arg(bpmText(section.bpm), describeTime(section.start));
        }
        const auto more = static_cast<int>(tempos.size()) - mostNamed;
        return tr("The tempo seems to change: %1.")
            .arg(QLocale().createSeparatedList(more > 0 ? tempos.first(mostNamed) << tr("%1 more").arg(more)
                                                        : tempos));
    }
    if (estimate->drift) {
        return tr("The music seems to drift off a steady beat from about %1; pin beats to follow it.")
            .arg(describeTime(Seconds(std::max(0.0, estimate->drift->value))).section('.', 0, 0));
    }
    return estimate->candidates.empty()
               ? tr("No steady beat was found. Try a selection of a few bars or more, or tap along.")
               : QString();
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
        sentences
            << (trial->span
                    ? tr("On trial from %1: listen, then apply it.").arg(describeTime(trial->span->from))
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
    return findings().isEmpty() ? tr("Corrections go straight to the chart, and can be undone.") : QString();
}

} // namespace holdline
