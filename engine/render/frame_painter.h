#pragma once

#include "engine/render/stage.h"

#include <QImage>

namespace holdline {

struct PreviewStyle {
    bool flat = false;
    bool autoplay = true; ///< Hit effects and combo.
    bool operator==(const PreviewStyle&) const = default;
};

/// Paints over all of a 32-bit image. A ghost frame shows faintly under the real one.
void paintFrame(QImage& image, const Chart& chart, const Frame& frame, const PreviewStyle& style = {},
                const Frame* ghost = nullptr);

QImage renderFrame(QSize size, const Chart& chart, const Frame& frame, const PreviewStyle& style = {});

} // namespace holdline
