#pragma once

#include "editor/movement/movement_view.h"

namespace holdline {

/// A shot at a target that can be dragged, over the cells that cannot be hit.
class BulletView : public MovementView {
    Q_OBJECT

public:
    explicit BulletView(MovementSettings& settings);

    std::vector<CsvTable> tables() const override;

protected:
    void refresh() override;

private:
    void moveTarget(QPointF point);

    Plot* m_plot;
    QLabel* m_advice;
};

} // namespace holdline
