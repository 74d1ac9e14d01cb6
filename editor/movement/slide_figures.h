#pragma once

#include "editor/plots/figure.h"
#include "engine/movement/integer_engine.h"

#include <QCoreApplication>

namespace holdline {

/// One band on an integer engine, in pictures, words and numbers. It keeps references to its arguments.
class SlideFigures {
    Q_DECLARE_TR_FUNCTIONS(SlideFigures)

public:
    SlideFigures(const movement::IntegerEngine& engine, const Chart& chart, const Note& node);

    /// The axes alone.
    static Figure emptyPath();
    /// The half of the angle table in which time runs forward.
    static Figure forwardTable(const movement::IntegerEngine& engine);

    Figure path() const;
    Figure cells() const;
    std::vector<bool> litCells() const;
    QString sentence() const;
    QByteArray legsCsv() const;

private:
    const movement::IntegerEngine& m_engine;
    const Chart& m_chart;
    const Note& m_node;
    movement::Slide m_slide;
};

} // namespace holdline
