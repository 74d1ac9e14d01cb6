#pragma once

#include "engine/movement/survey.h"

#include <QTreeView>

class QStandardItemModel;

namespace holdline {

/// The notes and bands that suffer most, sortable by any column.
class HarmList : public QTreeView {
    Q_OBJECT

public:
    HarmList();

    void setHarms(const std::vector<movement::Harm>& harms);
    /// In the order shown.
    QByteArray csv() const;

    QSize sizeHint() const override { return {300, 115}; }

signals:
    void chosen(holdline::NoteId id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    QStandardItemModel* m_model;
};

} // namespace holdline
