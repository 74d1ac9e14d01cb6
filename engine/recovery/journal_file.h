#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace holdline {

/// What a journal knows about its song besides the edits.
struct JournalState {
    QString title;
    QString path; ///< Empty if the song was never saved.
    QString format;
    QString dialect;
    bool isNative = false;
    QByteArray fingerprint; ///< Of the file, when it was last read or written.
    bool isSaved = false;
    bool operator==(const JournalState&) const = default;
};

/// The first character of each line of a log. The rest is an edit or a state, as JSON.
enum class JournalRecord : char { Edit = 'E', JoinedEdit = 'J', Undo = 'U', Redo = 'R', State = 'S' };

QByteArray encodeState(const JournalState& state);
std::optional<JournalState> decodeState(const QByteArray& json);

/// The files of one journal, and the lock that says that a running editor has them.
class JournalFiles {
public:
    /// `stem` is their path without a suffix.
    explicit JournalFiles(QString stem);

    /// False while another running editor has them.
    bool lock();
    void remove();

    const QString& stem() const { return m_stem; }
    /// The song as it was opened, in the native format.
    QString base() const { return m_stem + ".base"; }
    /// All that has happened since, one record a line.
    QString log() const { return m_stem + ".log"; }

private:
    QString m_stem;
    QLockFile m_lock;
};

} // namespace holdline
