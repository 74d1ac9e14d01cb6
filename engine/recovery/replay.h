#pragma once

#include "engine/chart/progress.h"
#include "engine/edit/history.h"
#include "engine/recovery/journal_file.h"

#include <QDateTime>

class QIODevice;

namespace holdline {

/// A journal whose editor was killed or crashed.
struct AbandonedJournal {
    QString stem;
    JournalState state;
    QDateTime lastWritten;
};

/// Newest first. Those without a single edit are deleted on the way.
std::vector<AbandonedJournal> findAbandonedJournals(const QString& folder);

struct Replay {
    Song song;
    History history;
    JournalState state;
    qint64 logBytes = 0;    ///< How much of the log that took.
    bool isDamaged = false; ///< It ended at a whole record that made no sense.
};

/// The song as the log leaves it. Whatever the log holds, the song is valid at every step of the history.
/// Cancelling stops it between two records.
Replay replayLog(Song base, QIODevice& log, const Progress& progress = {});

/// Locks the files. Throws FileError if another editor has them, or the song itself cannot be read.
Replay replayJournal(JournalFiles& files, const Progress& progress = {});

} // namespace holdline
