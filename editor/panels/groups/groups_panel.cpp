#include "editor/panels/groups/groups_panel.h"

#include "editor/commands/command_button.h"
#include "editor/panels/groups/group_name.h"
#include "editor/shell/workspace.h"
#include "engine/edit/operations/groups.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace holdline {
namespace {

enum GroupColumn { NameColumn, HiddenColumn, LockedColumn };

} // namespace

GroupsPanel::GroupsPanel(Workspace& workspace) : m_workspace(workspace), m_list(new QTreeWidget)
{
    m_list->setHeaderLabels({tr("Group"), tr("Hidden"), tr("Locked")});
    m_list->setAccessibleName(tr("Scroll groups"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    auto* hint =
        new QLabel(tr("Each group scrolls at its own speeds. New notes and speed changes go into the "
                      "highlighted one. Double-click to rename."));
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);

    const Commands& commands = workspace.commands();
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 1, 2);
    grid->addWidget(hint, 1, 0, 1, 2);
    grid->addWidget(commandButton(commands, "groups.add", tr("New")), 2, 0);
    grid->addWidget(commandButton(commands, "groups.remove", tr("Remove")), 2, 1);
    grid->addWidget(commandButton(commands, "groups.assign", tr("Move selection here")), 3, 0);
    grid->addWidget(commandButton(commands, "groups.select", tr("Select its contents")), 3, 1);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && !m_refreshing) {
            m_workspace.brush().set(&Brush::group,
                                    static_cast<GroupIndex>(m_list->indexOfTopLevelItem(item)));
        }
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* /*item*/, int column) {
        if (column == NameColumn) {
            renameCurrent();
        }
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &GroupsPanel::applyChange);
    connect(&workspace.document(), &Document::changed, this, &GroupsPanel::refresh);
    connect(&workspace.brush(), &ChangeSignal::changed, this, &GroupsPanel::refresh);
    refresh();
}

void GroupsPanel::renameCurrent()
{
    m_list->editItem(m_list->currentItem(), NameColumn);
}

void GroupsPanel::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const Chart& chart = m_workspace.document().chart();
    const std::vector<ScrollGroup>& groups = chart.info().groups;
    if (groups != m_shown) {
        m_shown = groups;
        if (m_list->topLevelItemCount() != std::ssize(groups)) {
            m_list->clear();
        }
        for (int row = 0; row < std::ssize(groups); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item = item ? item : new QTreeWidgetItem(m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(NameColumn, groupName(chart, row));
            item->setCheckState(HiddenColumn, groups[row].hidden ? Qt::Checked : Qt::Unchecked);
            item->setCheckState(LockedColumn, groups[row].locked ? Qt::Checked : Qt::Unchecked);
        }
    }
    QTreeWidgetItem* current = m_list->topLevelItem(m_workspace.brush()->group);
    if (current != m_list->currentItem()) {
        m_list->setCurrentItem(current);
    }
}

void GroupsPanel::applyChange(QTreeWidgetItem* item, int column)
{
    if (m_refreshing) {
        return;
    }
    Document& document = m_workspace.document();
    const auto group = static_cast<GroupIndex>(m_list->indexOfTopLevelItem(item));
    const bool on = item->checkState(column) == Qt::Checked;
    if (column == NameColumn) {
        const std::string name = item->text(NameColumn).trimmed().toStdString();
        document.edit(tr("Rename scroll group"), [&](Draft& draft) { renameGroup(draft, group, name); });
    } else if (column == HiddenColumn) {
        document.edit(on ? tr("Hide scroll group") : tr("Show scroll group"),
                      [&](Draft& draft) { setGroupHidden(draft, group, on); });
    } else {
        document.edit(on ? tr("Lock scroll group") : tr("Unlock scroll group"),
                      [&](Draft& draft) { setGroupLocked(draft, group, on); });
    }
    // The row shows what was typed, even if that changed nothing.
    m_shown.clear();
    refresh();
}

} // namespace holdline
