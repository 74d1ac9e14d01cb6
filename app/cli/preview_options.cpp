#include "app/cli/preview_options.h"

namespace holdline::cli {
namespace {

QSize sizeOption(const Invocation& invocation)
{
    const QStringList sides =
        invocation.text("size", "1280x720").split('x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size != size.expandedTo({16, 16}).boundedTo({8192, 8192})) {
        throw UsageError{Invocation::tr("--size takes WIDTHxHEIGHT, each from 16 to 8192.")};
    }
    return size;
}

} // namespace

void addPreviewOptions(Invocation& invocation)
{
    invocation.addOption({"reach"}, "I",
                         Invocation::tr("How much formal time the field shows (default 1.5)."));
    invocation.addOption({"size"}, "WxH", Invocation::tr("The picture's size (default 1280x720)."));
    invocation.addFlag("flat", Invocation::tr("Draw the field flat instead of in perspective."));
    invocation.addFlag("camera", Invocation::tr("Move the camera as the game does."));
}

PreviewOptions previewOptions(const Invocation& invocation)
{
    return {sizeOption(invocation),
            {FormalTime(invocation.number("reach", 0.001, 100'000, View().reach.value)),
             invocation.isSet("camera")},
            {.flat = invocation.isSet("flat")}};
}

} // namespace holdline::cli
