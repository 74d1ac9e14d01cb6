#pragma once

#include "app/cli/invocation.h"
#include "engine/render/frame_painter.h"

namespace holdline::cli {

/// How commands that draw the preview are told what it should look like.
struct PreviewOptions {
    QSize size;
    View view;
    PreviewStyle style;
};

void addPreviewOptions(Invocation& invocation);
/// After parse(). Throws UsageError.
PreviewOptions previewOptions(const Invocation& invocation);

} // namespace holdline::cli
