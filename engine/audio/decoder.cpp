#include "engine/audio/decoder.h"

#include "engine/audio/codecs/codecs.h"
#include "engine/audio/codecs/sample_collector.h"
#include "engine/files/file_error.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace holdline {
namespace {

using Codec = void (*)(QFile&, SampleCollector&);

/// Content comes before the suffix, since downloaded songs often carry the wrong one.
Codec codecFor(QFile& file)
{
    const QByteArray head = file.peek(8);
    if (head.startsWith("RIFF") || head.startsWith("OggS") || head.startsWith("fLaC")) {
        return decodeWithSndfile;
    }
    if (head.endsWith("ftyp")) {
        return decodeMp4;
    }
    const QString suffix = QFileInfo(file).suffix().toLower();
    const bool startsAsMp3 = head.startsWith("ID3") || head.startsWith("\xff\xfb");
    return suffix == "mp3" || (startsAsMp3 && suffix != "flac") ? decodeWithMpg123 : decodeWithSndfile;
}

} // namespace

DecodedAudio decodeAudio(const QString& path, const Progress& progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, 0,
                        QCoreApplication::translate("Files", "cannot be read: %1").arg(file.errorString()));
    }
    try {
        SampleCollector collector(path, progress);
        codecFor(file)(file, collector);
        return collector.finish();
    } catch (const std::bad_alloc&) {
        throw FileError(path, 0,
                        QCoreApplication::translate("Files", "does not fit in the available memory"));
    }
}

QStringList audioSuffixes()
{
    return {"wav", "flac", "ogg", "oga", "opus", "mp3", "m4a"};
}

} // namespace holdline
