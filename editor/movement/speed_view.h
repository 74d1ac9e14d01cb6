#pragma once

#include "editor/movement/movement_view.h"
#include "editor/plots/figure.h"

namespace holdline {

/// The speed that whole-point steps lose, by direction and by speed.
class SpeedView : public MovementView {
    Q_OBJECT

public:
    explicit SpeedView(MovementSettings& settings);

    std::vector<CsvTable> tables() const override;

protected:
    void refresh() override;

private:
    Figure heatFigure() const;
    Figure polarFigure() const;
    Figure worstFigure(int steadySpeed) const;
    void pickSpeed(QPointF point);
    void hover(std::optional<QPointF> point);
    movement::Stepping stepping() const;

    movement::TrigTable m_trig;
    Plot* m_heat;
    QLabel* m_readout;
    Plot* m_worst = nullptr;
    Plot* m_polar = nullptr;
};

} // namespace holdline
