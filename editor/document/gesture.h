#pragma once

#include "editor/document/document.h"

namespace holdline {

/// One drag: shown as it goes, one undo step when committed, rolled back otherwise.
///
/// Any other edit or selection commits it first, and undo cancels it. It is then over, and ignores all calls.
class Gesture {
public:
    Gesture(Document& document, QString label);
    ~Gesture();
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Runs the operation on the song as it was when the gesture began, in place of the last one.
    /// If it is refused, the last one stays.
    void update(const Operation& operation);
    void commit();
    void cancel();

    bool isOver() const { return !m_document; }

private:
    friend Document;
    void detach();

    Document* m_document;
    QString m_label;
    Song m_base;
    Edit m_shown;
};

} // namespace holdline
