#pragma once

#include "engine/chart/chart.h"
#include "engine/chart/translatable.h"

namespace holdline {

class Draft;

/// An error cannot be played or loaded. A warning is probably a slip. A hint may well be meant.
enum class Severity : std::uint8_t { Hint, Warning, Error };

/// One problem, at one note. A check finds at most one for each note.
struct Finding {
    Tick tick;
    NoteId note;
    NoteId other; ///< The note that it clashes with, if any.
    Severity severity = Severity::Warning;
    bool fixable = false;
    Message message;
    std::optional<double> figure; ///< Stands for %1 in the message.

    Note::Key key() const { return {tick, note}; }
};

/// All that a check may look at, besides the timing and the parents and children of these notes. Keeping to
/// that is what lets an edit be checked without reading the rest of the chart.
struct Moment {
    const Chart& chart;
    std::optional<Seconds> audioLength;
    Tick tick;
    /// Those on the tick, by id.
    std::vector<const Note*> notes;
    /// The nodes whose bands are held from before the tick until after it, in no order.
    std::vector<const Note*> holds;

    const Profile& profile() const { return chart.profile(); }
    const NoteKind& kindOf(const Note& note) const { return chart.profile().kindOf(note); }
};

using Findings = std::vector<Finding>;

struct Check {
    const char* name; ///< For scripts and settings.
    Message title;
    void (*run)(const Moment&, Findings&);
    /// For the findings marked fixable; says what `fix` does.
    Message fixTitle;
    /// Returns false, having changed nothing, where the fix turns out not to be safe.
    bool (*fix)(Draft&, const Finding&) = nullptr;
};

std::span<const Check> checks();

} // namespace holdline
