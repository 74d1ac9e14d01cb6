#include "editor/timing/tempo/stacked_view.h"

#include "editor/document/song_audio.h"
#include "editor/plots/plot.h"
#include "editor/shell/workspace.h"
#include "editor/timing/tempo/tempo_workbench.h"
#include "engine/audio/tempo/beat_stack.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace holdline {
namespace {

constexpr int nearbyBeats = 32;
constexpr double mostStackedBeats = 20'000;

/// The beats of the grid on trial, or else of the chart.
struct ShownGrid {
    const Chart& chart;
    const std::optional<TrialGrid>& trial;

    double beatAt(Seconds time) const
    {
        return trial ? trial->map.beatAt(time) : toBeats(chart.tickAt(time));
    }
    Seconds timeOf(double beat) const
    {
        return trial ? trial->map.timeOf(beat) : chart.timeAt(fromBeats(beat));
    }
};

} // namespace

StackedView::StackedView(Workspace& workspace, const TempoWorkbench& workbench)
    : LazyPanel(std::chrono::milliseconds(60)), m_workspace(workspace), m_workbench(workbench),
      m_extent(new QComboBox), m_plot(new Plot)
{
    m_extent->setObjectName("stackExtent");
    m_extent->addItems({tr("Whole song"), tr("Near the playhead")});
    m_plot->setObjectName("stack");
    m_plot->setMinimumHeight(150);
    m_plot->setZoomable(true);
    m_plot->setAccessibleName(tr("Stacked beats"));
    m_plot->setToolTip(
        tr("<p>When the grid fits, the attacks form an upright edge on the middle line. An edge "
           "that leans to the right means the tempo is too fast, and to the left, too slow. An "
           "upright edge beside the line means the grid is shifted.</p>"));
    auto* title = new QLabel(tr("Stacked beats"));
    title->setBuddy(m_extent);

    auto* head = new QHBoxLayout;
    head->addWidget(title, 1);
    head->addWidget(m_extent);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(head);
    rows->addWidget(m_plot, 1);

    connect(m_extent, &QComboBox::currentIndexChanged, this, &LazyPanel::invalidate);
    connect(m_plot, &Plot::pressed, this, [this](QPointF point, Qt::MouseButton button) {
        if (button == Qt::LeftButton) {
            goTo(point.y());
        }
    });
    connect(&workbench, &TempoWorkbench::changed, this, &LazyPanel::invalidate);
    connect(&workspace.document(), &Document::edited, this, [this](const Edit& edit) {
        if (edit.chartInfo.happens() || !edit.events.empty()) {
            invalidate();
        }
    });
    connect(&workspace.playhead(), &Playhead::moved, this, [this](Seconds time) {
        // Turning a page at a time keeps the picture still enough to read.
        const double beat = ShownGrid{m_workspace.document().chart(), m_workbench.trial()}.beatAt(time);
        if (followsPlayhead() && (beat < m_plot->figure().y.from || beat > m_plot->figure().y.to)) {
            invalidate();
        }
    });
}

bool StackedView::followsPlayhead() const
{
    return m_extent->currentIndex() == 1;
}

void StackedView::goTo(double beat)
{
    const ShownGrid grid{m_workspace.document().chart(), m_workbench.trial()};
    Seconds time = grid.timeOf(std::round(beat));
    if (m_workbench.showsMap() && !followsPlayhead()) {
        // A mark may be only a pixel high, so a click near one goes to it.
        const double reach = std::abs(m_plot->fromPixel({0, 6}).y() - m_plot->fromPixel({0, 0}).y());
        for (const TimeSpan& span : m_workbench.mending()->followed().unsure) {
            time = beat > grid.beatAt(span.from) - reach && beat < grid.beatAt(span.to) + reach ? span.from
                                                                                                : time;
        }
    }
    m_workspace.playhead().seek(time);
}

void StackedView::refresh()
{
    const ShownGrid grid{m_workspace.document().chart(), m_workbench.trial()};
    TimeSpan span{Seconds(0), m_workspace.audio().duration()};
    if (grid.trial && grid.trial->span) {
        span = *grid.trial->span;
    }
    m_extent->setItemText(0, grid.trial && grid.trial->span ? tr("Selection") : tr("Whole song"));
    double first = std::ceil(grid.beatAt(span.from));
    double count = std::min(grid.beatAt(span.to) - first, mostStackedBeats);
    if (followsPlayhead()) {
        first =
            nearbyBeats * std::floor((grid.beatAt(m_workspace.playhead().position()) + 0.5) / nearbyBeats);
        count = nearbyBeats;
    }
    std::vector<Seconds> beats(static_cast<std::size_t>(std::max(count, 0.0)));
    for (std::size_t index = 0; index < beats.size(); ++index) {
        beats[index] = grid.timeOf(first + static_cast<double>(index));
    }

    const double radiusMs = std::clamp(30'000 / m_workbench.bpm(), 50.0, 140.0);
    Figure figure{.x = {tr("ms from the beat"), -radiusMs, radiusMs}, .y = {tr("Beat"), 0, nearbyBeats}};
    if (const auto& audio = m_workspace.audio().buffer(); audio && !beats.empty()) {
        BeatStack stack = stackBeats(*audio, beats, Seconds(radiusMs / 1000));
        const QPointF cell(2 * radiusMs / BeatStack::columns, stack.beatsPerRow);
        figure.y.from = first - 0.5;
        figure.y.to = figure.y.from + stack.rows * cell.y();
        figure.map = PlotMap{.columns = BeatStack::columns,
                             .rows = stack.rows,
                             .origin = QPointF(-radiusMs, figure.y.from) + cell / 2,
                             .cellSize = cell,
                             .values = std::move(stack.levels),
                             .scale = {{}, 0, 1}};
    }
    figure.series = {{Mark::DashedLine, Ink::Orange, {{0, figure.y.from}, {0, figure.y.to}}}};
    if (m_workbench.showsMap()) {
        // Dots up both edges, where they hide no attack.
        PlotSeries marks{Mark::Handles, Ink::Red};
        const double step = (figure.y.to - figure.y.from) / 60;
        for (const TimeSpan& unsure : m_workbench.mending()->followed().unsure) {
            const double from = grid.beatAt(unsure.from);
            for (int dot = 0; from + dot * step < grid.beatAt(unsure.to); ++dot) {
                marks.points << QPointF(-0.95 * radiusMs, from + dot * step)
                             << QPointF(0.95 * radiusMs, from + dot * step);
            }
        }
        marks.name = marks.points.empty() ? QString() : tr("Unsure");
        figure.series.push_back(std::move(marks));
    }
    m_plot->setFigure(std::move(figure));
}

} // namespace holdline
