#pragma once

#include "editor/document/background_job.h"
#include "editor/panels/lazy_panel.h"

class QTreeWidget;

namespace holdline {

class Chart;
struct Statistics;
class Workspace;

/// Counts, combo and density. They are worked out in a worker, and only while in view.
class StatisticsPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit StatisticsPanel(Workspace& workspace);

private:
    void refresh() override;
    void showFigures(const Chart& chart, const Statistics& statistics);

    Workspace& m_workspace;
    QTreeWidget* m_table;
    BackgroundJob m_job;
};

} // namespace holdline
