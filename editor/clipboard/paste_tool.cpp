#include "editor/clipboard/paste_tool.h"

#include "editor/clipboard/fitted_piece.h"
#include "editor/shell/workspace.h"
#include "engine/edit/operations/pasting.h"

#include <QCoreApplication>

namespace holdline {

void pasteAtPlayhead(Workspace& workspace, const Chart& piece, bool mirrored)
{
    workspace.document().edit(QCoreApplication::translate("PasteTool", "Paste"), [&](Draft& draft) {
        const FittedPiece fitted = fitPiece(piece, draft.chart());
        paste(draft, fitted.piece, {workspace.cursorTick(), 0, mirrored, workspace.brush()->group});
        workspace.say(fitted.losses);
    });
}

void startPasting(Workspace& workspace, const Chart& piece, bool mirrored)
{
    pasteAtPlayhead(workspace, piece, mirrored);
}

} // namespace holdline
