#pragma once

#include "editor/panels/lazy_panel.h"
#include "editor/panels/problems/problem_list.h"

class QLabel;
class QMenu;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace holdline {

/// The findings, grouped by check. Each group shows one page of them, so that a million cost no more than a
/// few.
class ProblemsPanel : public LazyPanel {
    Q_OBJECT

public:
    static constexpr int pageSize = 100;

    ProblemsPanel(ProblemList& list, const Document& document, const QList<QAction*>& switches);

private:
    void refresh() override;
    void fillGroup(std::size_t check);
    void showButtons();
    void showCurrent();
    void choose(const QTreeWidgetItem* item);
    void turnPage(const QTreeWidgetItem* item);
    std::optional<std::size_t> chosenCheck() const;
    QString summary() const;

    struct Page {
        Note::Key first{-maxTick, {0}};
        std::vector<Note::Key> rows;
        std::optional<Note::Key> next; ///< Where the row after those leads, if there is one.
    };

    ProblemList& m_list;
    const Document& m_document;
    std::vector<Page> m_pages;
    QTreeWidget* m_tree;
    QLabel* m_summary;
    QPushButton* m_fix;
    QPushButton* m_fixAll;
    bool m_isFilling = false;
};

void installProblems(Workspace& workspace);

} // namespace holdline
