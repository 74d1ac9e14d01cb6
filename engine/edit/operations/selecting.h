#pragma once

#include "engine/edit/operations/scope.h"

namespace holdline {

// None of these takes anything from a hidden or locked group.

/// Notes, and changes of speed and zoom. Tempo, metre and bookmarks belong to the song, and are left out.
Selection everything(const Chart& chart);
Selection everythingIn(const Chart& chart, TickSpan range);
Selection everythingInGroup(const Chart& chart, GroupIndex group);
Selection inverted(const Chart& chart, const Selection& selection);
Selection grownToChains(const Chart& chart, const Selection& selection);
/// Every note that has the kind of a selected one.
Selection ofSameKinds(const Chart& chart, const Selection& selection);

// These narrow a selection of several things, and otherwise search the whole chart.

Selection ofKind(const Chart& chart, const Selection& selection, KindIndex kind);
/// By the coarsest division that a note lies on, as Bars::divisionOf() gives it: 0 finds notes off the grid.
Selection onDivision(const Chart& chart, const Selection& selection, int division);
Selection standingAs(const Chart& chart, const Selection& selection, Role place);
Selection onlyEvents(const Chart& chart, const Selection& selection);

} // namespace holdline
