#include "engine/render/image_file.h"

#include "engine/files/file_io.h"

#include <QBuffer>
#include <QImageWriter>

namespace holdline {

void writePng(const QString& path, const QImage& image)
{
    QBuffer bytes;
    QImageWriter writer(&bytes, "png");
    if (!writer.write(image)) {
        throw FileError(path, 0, writer.errorString());
    }
    writeFile(path, bytes.data());
}

} // namespace holdline
