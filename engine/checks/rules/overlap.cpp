#include "engine/checks/demands.h"

namespace holdline {
namespace {

/// A tap for several fingers is drawn around the notes that those play, and one on a chain's head adorns it.
bool isIdiom(const Moment& moment, const Note& one, const Note& other)
{
    return moment.kindOf(one).fingers > 1 || moment.kindOf(other).fingers > 1 ||
           (moment.kindOf(one).role != moment.kindOf(other).role &&
            moment.kindOf(one).critical != moment.kindOf(other).critical);
}

void findNotesOnNotes(const Moment& moment, Findings& found)
{
    const bool inLanes = moment.profile().laneGame;
    const Note* previous = nullptr;
    const Note* furthest = nullptr;
    for (const Note* note : notesAcross(moment, inLanes ? isRequired : needsOwnTouch)) {
        // Twins and flat links have checks of their own.
        const bool excused = previous && (areTwins(*note, *previous) || note->parent == furthest->id ||
                                          furthest->parent == note->id);
        if (furthest && !excused) {
            const double shared = std::min(furthest->right(), note->right()) - note->x;
            if (inLanes && shared > samePlace) {
                found.push_back({.note = note->id,
                                 .other = furthest->id,
                                 .severity = Severity::Error,
                                 .message = translatable("Core", "Two notes share one lane at one time.")});
            } else if (shared > samePlace && shared > std::min(note->width, furthest->width) - samePlace &&
                       !isIdiom(moment, *note, *furthest)) {
                found.push_back(
                    {.note = note->id,
                     .other = furthest->id,
                     .severity = judgesBands(moment.profile()) ? Severity::Warning : Severity::Hint,
                     .message = translatable("Core", "One tap lies wholly on another.")});
            }
        }
        previous = note;
        furthest = furthest && furthest->right() >= note->right() ? furthest : note;
    }
}

void findNotesInHolds(const Moment& moment, Findings& found)
{
    for (const Note* note : moment.notes) {
        NoteId covering;
        for (const Note* hold : moment.holds) {
            if (std::abs(hold->x - note->x) < samePlace && isRequired(moment.kindOf(*hold))) {
                covering = std::min(covering, hold->id);
            }
        }
        if (covering && isRequired(moment.kindOf(*note))) {
            found.push_back({.note = note->id,
                             .other = covering,
                             .severity = Severity::Error,
                             .message = translatable("Core", "This note lies inside a hold in its lane.")});
        }
    }
}

void findOverlaps(const Moment& moment, Findings& found)
{
    if (moment.notes.size() > 1) {
        findNotesOnNotes(moment, found);
    }
    if (moment.profile().laneGame && moment.holds.size() <= mostHoldsCompared) {
        findNotesInHolds(moment, found);
    }
}

} // namespace

extern const Check overlapCheck{"overlap", translatable("Core", "Overlaps"), findOverlaps};

} // namespace holdline
