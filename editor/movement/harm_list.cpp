#include "editor/movement/harm_list.h"

#include "editor/movement/movement_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStandardItemModel>

namespace holdline {
namespace {

constexpr int harmValueRole = Qt::UserRole;
constexpr int harmIdRole = Qt::UserRole + 1;
constexpr int driftColumn = 3;

QStandardItem* numberItem(double number, int decimals)
{
    auto* item = new QStandardItem(QString::number(number, 'f', decimals));
    item->setData(number, harmValueRole);
    item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

HarmList::HarmList() : m_model(new QStandardItemModel(this))
{
    m_model->setHorizontalHeaderLabels(
        {tr("What"), tr("Time\n(s)"), tr("Late\n(ms)"), tr("Drift\n(lanes)"), tr("Stuck\n(lanes)")});
    const QStringList meanings{tr("A band, with the node it ends on, or a note that has none"),
                               tr("When it is due"), tr("How long it waits for a frame"),
                               tr("The furthest it gets from where it is drawn"),
                               tr("How far it should slide, where it is too slow to move at all")};
    for (int column = 0; column < meanings.size(); ++column) {
        m_model->setHeaderData(column, Qt::Horizontal, meanings[column], Qt::ToolTipRole);
        m_model->horizontalHeaderItem(column)->setTextAlignment(
            (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }
    m_model->setSortRole(harmValueRole);
    setModel(m_model);
    setAccessibleName(tr("Notes and bands that suffer most"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setMinimumHeight(HarmList::sizeHint().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    // The sorted column's title needs room for its arrow too.
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        header()->setSectionResizeMode(QHeaderView::Stretch);
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    });
    header()->setSectionsMovable(false);
    setSortingEnabled(true);
    sortByColumn(driftColumn, Qt::DescendingOrder);
    connect(this, &QTreeView::clicked, this, &HarmList::choose);
}

void HarmList::setHarms(const std::vector<movement::Harm>& harms)
{
    const QVariant current = currentIndex().siblingAtColumn(0).data(harmIdRole);
    const int scrolled = verticalScrollBar()->value();
    selectionModel()->clear();
    m_model->setRowCount(0);
    for (const movement::Harm& harm : harms) {
        auto* what = new QStandardItem(harm.hasBand ? tr("Band") : tr("Note"));
        what->setData(what->text(), harmValueRole);
        what->setData(qint64{harm.id.value}, harmIdRole);
        m_model->appendRow({what, numberItem(harm.time.value, 3), numberItem(harm.lateMs, 1),
                            numberItem(harm.driftLanes, 3), numberItem(harm.stalledLanes, 2)});
    }
    m_model->sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    setCurrentIndex(m_model->match(m_model->index(0, 0), harmIdRole, current, 1, Qt::MatchExactly).value(0));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QByteArray HarmList::csv() const
{
    QByteArray text = "what,time_s,late_ms,drift_lanes,stuck_lanes\n";
    for (int row = 0; row < m_model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < m_model->columnCount(); ++column) {
            cells << m_model->item(row, column)->text();
        }
        text += csvLine(cells);
    }
    return text;
}

void HarmList::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    if (currentIndex() != before || event->key() == Qt::Key_Return) {
        choose(currentIndex());
    }
}

void HarmList::choose(const QModelIndex& index)
{
    if (index.isValid()) {
        emit chosen({index.siblingAtColumn(0).data(harmIdRole).value<decltype(NoteId::value)>()});
    }
}

} // namespace holdline
