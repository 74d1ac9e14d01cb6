#include "editor/document/gesture.h"

#include <utility>

namespace holdline {
namespace {

Edit inverse(Edit edit)
{
    const auto turn = [](auto& change) { std::swap(change.before, change.after); };
    turn(edit.songInfo);
    turn(edit.chartInfo);
    std::ranges::for_each(edit.notes, turn);
    std::ranges::for_each(edit.events, turn);
    return edit;
}

} // namespace

Gesture::Gesture(Document& document, QString label) : m_document(&document), m_label(std::move(label))
{
    document.finishGesture();
    document.m_gesture = this;
    m_base = document.song();
    m_shown = {.chart = document.chartIndex(),
               .selectionBefore = document.selection(),
               .selectionAfter = document.selection()};
}

Gesture::~Gesture()
{
    cancel();
}

void Gesture::update(const Operation& operation)
{
    if (isOver()) {
        return;
    }
    if (std::optional<Edit> edit =
            m_document->draftEdit(m_base, m_shown.selectionBefore, m_label, operation)) {
        const Edit step = combine(inverse(std::exchange(m_shown, *edit)), *edit);
        if (step.empty()) {
            m_document->setSelection(step.selectionAfter);
        } else {
            m_document->applyEdit(step, Way::Forward);
        }
    }
}

void Gesture::commit()
{
    Document* document = m_document;
    detach();
    if (document && !m_shown.empty()) {
        document->commit(std::move(m_shown), {});
    }
}

void Gesture::cancel()
{
    Document* document = m_document;
    detach();
    if (document) {
        document->applyEdit(m_shown, Way::Back);
    }
}

void Gesture::detach()
{
    if (m_document) {
        std::exchange(m_document, nullptr)->m_gesture = nullptr;
    }
}

} // namespace holdline
