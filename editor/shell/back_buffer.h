#pragma once

#include <QImage>
#include <QWidget>

namespace holdline {

/// Gives an image the size and sharpness of the widget that it will be shown in.
inline void fitToWidget(QImage& image, const QWidget& widget)
{
    const double ratio = widget.devicePixelRatioF();
    const QSize size(qCeil(widget.width() * ratio), qCeil(widget.height() * ratio));
    if (image.size() != size) {
        image = QImage(size, QImage::Format_RGB32);
    }
    image.setDevicePixelRatio(ratio);
}

} // namespace holdline
