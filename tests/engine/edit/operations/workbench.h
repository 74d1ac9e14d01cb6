#pragma once

#include "engine/edit/draft.h"

#include <QStringList>

#include <random>

namespace holdline::test {

/// A song and a selection to try operations on.
class Workbench {
public:
    explicit Workbench(std::string_view game = "dancerail3");

    Chart& chart() { return song.charts.front(); }
    const Note& note(NoteId id) { return *chart().find(id); }
    KindIndex kind(std::string_view name) { return chart().profile().findKind(name).value(); }
    QString kindOf(NoteId id);
    /// The kinds of a note's chain, with spaces between.
    QString kindsOfChain(NoteId id);

    NoteId single(double beat, double x, double width = 4, std::string_view kindName = "tap");
    /// A chain of the first style through (beat, x).
    std::vector<NoteId> chain(const std::vector<std::pair<double, double>>& points, double width = 4);
    EventId event(double beat, decltype(Event::value) value);
    /// Singles, eased chains with riders, and speed changes.
    void fillAtRandom(std::mt19937& random, int things = 12);

    /// Gives the reason if it was refused. Fails the test if the result is flawed or cannot be undone.
    QString run(const std::function<void(Draft&)>& operation);

    Song song;
    Selection selection;
};

int randomBelow(std::mt19937& random, std::size_t limit);
Easing randomEasing(std::mt19937& random);

/// The most that either edge of two unforked chains lies apart, over the first's length.
double greatestGap(const Chart& first, NoteId firstHead, const Chart& second, NoteId secondHead);

} // namespace holdline::test
