#pragma once

#include <QObject>

#include <functional>
#include <vector>

namespace holdline {

class Document;

/// Undo steps for what is on trial, and so is not in the song yet. They take turns with the song's own
/// edits, in the order in which both were made.
class TrialHistory : public QObject {
    Q_OBJECT

public:
    /// Notes how things stand, and gives what puts them back so.
    using Snapshot = std::function<std::function<void()>()>;

    explicit TrialHistory(const Document& document);

    /// Comes before a change. Changes in a row that share a key are one step.
    void remember(const Snapshot& snapshot, const QString& joinKey = {});
    /// The next change is a step of its own, whatever its key.
    void endStep() { m_joinKey.clear(); }
    void clear();

    /// False while an edit of the song comes first.
    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();

signals:
    void changed();

private:
    struct Step {
        Snapshot snapshot;
        std::function<void()> restore;
        std::size_t editsBefore = 0;
    };

    void move(std::vector<Step>& from, std::vector<Step>& to);

    const Document& m_document;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    QString m_joinKey;
};

} // namespace holdline
