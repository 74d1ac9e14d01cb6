#pragma once

#include "editor/movement/movement_view.h"

class QPushButton;
class QTreeWidget;

namespace holdline {

/// Which rules a design meets, the values that would meet them all, and what FPS costs.
class BudgetView : public MovementView {
    Q_OBJECT

public:
    explicit BudgetView(MovementSettings& settings);

    std::vector<CsvTable> tables() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showVerdicts(const movement::Design& design);
    void showCurves(const movement::Design& design);
    void applyRecommendation();

    QTreeWidget* m_rules;
    QPushButton* m_apply;
    QLabel* m_costs = nullptr;
    std::vector<Plot*> m_plots;
};

} // namespace holdline
