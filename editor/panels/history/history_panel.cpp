#include "editor/panels/history/history_panel.h"

#include "editor/panels/lazy_panel.h"
#include "editor/shell/workspace.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace holdline {
namespace {

/// Row n is the song after n edits.
class HistoryRows : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    HistoryRows(const History& history, QObject* parent) : QAbstractListModel(parent), m_history(history) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto step = static_cast<std::size_t>(index.row());
        if (role == Qt::DisplayRole && step <= m_history.edits().size()) {
            return step == 0 ? tr("As opened") : QString::fromStdString(m_history.edits()[step - 1].label);
        }
        if (role == Qt::ForegroundRole && step > m_history.position()) {
            return QApplication::palette().placeholderText();
        }
        return {};
    }

    void catchUp()
    {
        const int rows = static_cast<int>(m_history.edits().size()) + 1;
        if (rows > m_rows) {
            beginInsertRows({}, m_rows, rows - 1);
            m_rows = rows;
            endInsertRows();
        } else if (rows < m_rows) {
            beginRemoveRows({}, rows, m_rows - 1);
            m_rows = rows;
            endRemoveRows();
        }
        emit dataChanged(index(0), index(m_rows - 1));
    }

private:
    const History& m_history;
    int m_rows = 1;
};

class HistoryPanel : public LazyPanel {
public:
    explicit HistoryPanel(Document& document)
        : LazyPanel(std::chrono::milliseconds(30)), m_document(document),
          m_rows(new HistoryRows(document.history(), this)), m_view(new QTableView)
    {
        m_view->setObjectName("historyList");
        m_view->setAccessibleName(HistoryRows::tr("Undo steps"));
        m_view->setModel(m_rows);
        m_view->setShowGrid(false);
        m_view->setWordWrap(false);
        m_view->setTabKeyNavigation(false);
        m_view->setSelectionMode(QAbstractItemView::SingleSelection);
        m_view->horizontalHeader()->hide();
        m_view->horizontalHeader()->setStretchLastSection(true);
        m_view->verticalHeader()->hide();
        m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        (new QVBoxLayout(this))->addWidget(m_view);
        connect(&document, &Document::stateChanged, this, &LazyPanel::invalidate);
        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& chosen) {
                    if (!m_isFilling && !chosen.isEmpty()) {
                        goToStep(static_cast<std::size_t>(chosen.front().top()));
                    }
                });
    }

private:
    void refresh() override
    {
        const QScopedValueRollback filling(m_isFilling, true);
        m_rows->catchUp();
        m_view->setCurrentIndex(m_rows->index(static_cast<int>(m_document.history().position())));
    }

    void goToStep(std::size_t step)
    {
        m_document.finishGesture();
        const History& history = m_document.history();
        while (history.position() > step && m_document.undo()) {
        }
        while (history.position() < step && m_document.redo()) {
        }
    }

    Document& m_document;
    HistoryRows* m_rows;
    QTableView* m_view;
    bool m_isFilling = false;
};

} // namespace

void installHistoryPanel(Workspace& workspace)
{
    workspace.addPanel({.id = "history",
                        .title = HistoryRows::tr("History"),
                        .widget = new HistoryPanel(workspace.document())});
}

} // namespace holdline
