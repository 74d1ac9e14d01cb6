#include "engine/edit/history.h"

namespace holdline {

void History::push(Edit edit, bool joinsLast)
{
    const bool joins = joinsLast && canUndo() && !canRedo() && !isSaved() &&
                       m_edits.back().chart == edit.chart && !m_edits.back().swapsChart() &&
                       !edit.swapsChart();
    if (m_savedPosition > m_position) {
        markUnsaved();
    }
    m_edits.resize(m_position);
    if (joins) {
        edit = combine(std::move(m_edits.back()), edit);
        m_edits.pop_back();
    }
    if (!edit.empty()) {
        m_edits.push_back(std::move(edit));
    }
    m_position = m_edits.size();
}

} // namespace holdline
