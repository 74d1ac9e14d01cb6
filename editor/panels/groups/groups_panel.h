#pragma once

#include "engine/chart/event.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace holdline {

class Workspace;

/// The chart's scroll groups. The current row is the brush's group.
class GroupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupsPanel(Workspace& workspace);

    void renameCurrent();

private:
    void refresh();
    void applyChange(QTreeWidgetItem* item, int column);

    Workspace& m_workspace;
    QTreeWidget* m_list;
    std::vector<ScrollGroup> m_shown;
    bool m_refreshing = false;
};

/// The panel, and the commands that its buttons run.
void installGroups(Workspace& workspace);

} // namespace holdline
