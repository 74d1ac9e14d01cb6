#pragma once

#include "editor/panels/lazy_panel.h"
#include "engine/chart/units.h"

class QCheckBox;
class QTreeWidget;

namespace holdline {

class Transport;
class Workspace;

/// The clock's table of events, newest first.
class ClockPanel : public LazyPanel {
    Q_OBJECT

public:
    ClockPanel(Workspace& workspace, const Transport& transport);

private:
    void refresh() override;

    const Transport& m_transport;
    Seconds m_origin;
    QTreeWidget* m_table;
    QCheckBox* m_corrections;
};

} // namespace holdline
