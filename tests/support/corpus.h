#pragma once

#include "engine/formats/exporting.h"

#include <QJsonObject>

namespace holdline::test {

/// Adds a QString column "path", and a row for each file of a folder of the corpus, such as "osu".
void addCorpusRows(const QString& folder);

/// What a format's fact sheet counts in a chart, under the keys of expected.json: "singles", "chains" and so
/// on. Only the keys that both have are compared.
struct Tally {
    QJsonObject counts;
    std::vector<double> times; ///< In any order. Repeats count only if expected.json has repeats.
};
using TallyRule = std::function<Tally(const Chart&)>;

/// By takeCensus(): lanes, singles, chains, damage and guides, and the times of singles and chain ends.
Tally censusTally(const Chart& chart);

/// Whether expected.json says that the file is of another game mode.
bool isExpectedRefused(const QString& path);

/// How the song differs from what expected.json lists for the corpus file; empty if it does not. Entries that
/// are not confirmed need only be there.
QString differenceFromExpected(const Song& song, const QString& path, const TallyRule& rule = censusTally);

/// The song after saving it as a native file and loading that.
Song throughNative(const Song& song);
/// The song after writing it and loading that.
Song throughFile(const Converted& converted);

/// One line for each loss, to compare or print.
QString describeLosses(const Converted& converted);

} // namespace holdline::test
