#pragma once

#include "engine/formats/song_file.h"
#include "tests/support/corpus.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"

namespace holdline::test {

/// Content as a file with this suffix.
Loaded loadAs(const QString& suffix, const QByteArray& bytes);
/// The message with which it is refused; empty if it is not.
QString refusalOf(const QString& suffix, const QByteArray& bytes);

Converted convertFor(const QString& suffix, const Song& song);
/// The file's content, as if it lay beside the one that loadAs() read.
QByteArray writeAs(const QString& suffix, const Song& song);
/// The same, as if it lay at this path. Nothing is written there.
QByteArray writeAt(const QString& path, const Song& song);

/// "kind lane milliseconds" for every note, in order, joined by commas.
QString listNotes(const Chart& chart);

/// Calls `change` on the first note at this audio time, in whole milliseconds.
void changeNoteAt(Chart& chart, int milliseconds, const std::function<void(Note&)>& change);
void addEvents(Chart& chart, const std::vector<Event>& events);
void changeInfo(Chart& chart, const std::function<void(ChartInfo&)>& change);

} // namespace holdline::test
