#include "editor/panels/charts/statistics_panel.h"

#include "editor/document/words.h"
#include "editor/panels/navigation/places.h"
#include "editor/shell/workspace.h"
#include "engine/chart/statistics.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace holdline {

StatisticsPanel::StatisticsPanel(Workspace& workspace)
    : LazyPanel(std::chrono::milliseconds(150)), m_workspace(workspace), m_table(new QTreeWidget)
{
    m_table->setObjectName("statisticsTable");
    m_table->setAccessibleName(tr("Statistics"));
    m_table->setColumnCount(2);
    m_table->setHeaderHidden(true);
    m_table->setRootIsDecorated(false);
    m_table->setItemsExpandable(false);
    m_table->setIndentation(12);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    (new QVBoxLayout(this))->addWidget(m_table);

    connect(&workspace.document(), &Document::edited, this, &LazyPanel::invalidate);
    connect(&workspace.document(), &Document::chartReplaced, this, &LazyPanel::invalidate);
    const auto jump = [this](const QTreeWidgetItem* item) {
        if (const QVariant time = item->data(0, Qt::UserRole); time.isValid()) {
            m_workspace.playhead().seek(Seconds(time.toDouble()));
        }
    };
    connect(m_table, &QTreeWidget::itemClicked, this, jump);
    connect(m_table, &QTreeWidget::itemActivated, this, jump);
}

void StatisticsPanel::refresh()
{
    // Starting afresh at each edit would never finish on a large chart.
    if (m_job.isRunning()) {
        invalidate();
        return;
    }
    m_job.start(
        [this, chart = m_workspace.document().chart()](const BackgroundJob::Cancelled& /*cancelled*/) {
            return [this, chart, statistics = takeStatistics(chart)] { showFigures(chart, statistics); };
        });
}

void StatisticsPanel::showFigures(const Chart& chart, const Statistics& statistics)
{
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->clear();
    QTreeWidgetItem* section = nullptr;
    const auto startSection = [&](const QString& title) {
        section = new QTreeWidgetItem(m_table, {title});
        QFont bold = font();
        bold.setBold(true);
        section->setFont(0, bold);
    };
    const auto add = [&](const QString& name, const QString& value) {
        auto* item = new QTreeWidgetItem(section, {name, value});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    };
    const auto addCount = [&](const QString& name, std::size_t count) {
        add(name, locale().toString(qulonglong{count}));
    };
    const auto addPlace = [&](const QString& name, Seconds time) {
        QTreeWidgetItem* item = add(name, describeTime(time));
        item->setData(0, Qt::UserRole, time.value);
        item->setForeground(1, palette().link());
    };

    const Census& census = statistics.census;
    startSection(tr("Counts"));
    addCount(tr("Combo"), static_cast<std::size_t>(census.combo));
    addCount(tr("Single notes"), census.singles);
    addCount(tr("Hold chains"), census.chains);
    addCount(tr("Damage notes"), census.damage);
    addCount(tr("Guides"), census.guides);
    addCount(tr("All notes and nodes"), census.nodes);
    if (census.first) {
        startSection(tr("Singles and chain starts a second"));
        add(tr("On average"), locale().toString(statistics.hitsPerSecond, 'f', 2));
        addCount(tr("In the busiest second"), statistics.peak);
        addPlace(tr("Busiest second"), chart.timeAt(statistics.peakStart));
        startSection(tr("Time"));
        addPlace(tr("First note"), *census.first);
        addPlace(tr("Last note"), *census.last);
        const QString slowest = locale().toString(statistics.slowestBpm);
        const QString fastest = locale().toString(statistics.fastestBpm);
        add(tr("Tempo (BPM)"), slowest == fastest ? slowest : slowest + " – " + fastest);
    }
    if (census.nodes > 0) {
        startSection(tr("By kind"));
    }
    for (std::size_t kind = 0; kind < statistics.notesByKind.size(); ++kind) {
        if (statistics.notesByKind[kind] > 0) {
            addCount(translatedLabel(chart.profile().kinds[kind].label), statistics.notesByKind[kind]);
        }
    }
    m_table->expandAll();
    m_table->verticalScrollBar()->setValue(scrolled);
}

} // namespace holdline
