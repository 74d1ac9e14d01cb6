#include "editor/document/trial_history.h"

#include "editor/document/document.h"

namespace holdline {

TrialHistory::TrialHistory(const Document& document) : m_document(document)
{
    connect(&document, &Document::committed, this, [this] {
        m_undone.clear();
        m_joinKey.clear();
    });
}

void TrialHistory::remember(const Snapshot& snapshot, const QString& joinKey)
{
    if (std::exchange(m_joinKey, joinKey) != joinKey || joinKey.isEmpty()) {
        m_done.push_back({snapshot, snapshot(), m_document.history().position()});
    }
    m_undone.clear();
    emit changed();
}

void TrialHistory::clear()
{
    m_done.clear();
    m_undone.clear();
    m_joinKey.clear();
    emit changed();
}

bool TrialHistory::canUndo() const
{
    return !m_done.empty() && m_document.history().position() <= m_done.back().editsBefore;
}

bool TrialHistory::canRedo() const
{
    return !m_undone.empty() && m_document.history().position() >= m_undone.back().editsBefore;
}

void TrialHistory::undo()
{
    move(m_done, m_undone);
}

void TrialHistory::redo()
{
    move(m_undone, m_done);
}

void TrialHistory::move(std::vector<Step>& from, std::vector<Step>& to)
{
    const Step step = std::move(from.back());
    from.pop_back();
    to.push_back({step.snapshot, step.snapshot(), m_document.history().position()});
    m_joinKey.clear();
    step.restore();
    emit changed();
}

} // namespace holdline
