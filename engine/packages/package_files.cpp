#include "engine/packages/package_files.h"

#include "engine/audio/decoder.h"
#include "engine/audio/encoder.h"
#include "engine/files/file_io.h"
#include "engine/files/text.h"
#include "engine/formats/song_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QRegularExpression>

#include <set>

namespace holdline {
namespace {

/// An .ogg may hold Opus, which the games do not play.
bool isWhatItsSuffixSays(const QString& suffix, const QByteArray& bytes)
{
    return suffix != "ogg" || bytes.left(64).contains("\x01vorbis");
}

QByteArray encodedAsPng(const QString& path, const QByteArray& bytes)
{
    QBuffer png;
    if (!QImage::fromData(bytes).save(&png, "PNG")) {
        throw FileError(path, 0,
                        QCoreApplication::translate("Package", "The cover cannot be read as a picture."));
    }
    return png.data();
}

class PackageAssembler {
public:
    PackageAssembler(const PackageLayout& layout, const Converted& converted, const QString& title)
        : m_layout(layout), m_converted(converted), m_names(PackageNames::of(title))
    {
        const std::string& audio = converted.song.audioOf(converted.song.charts.front());
        const std::string& media = audio.empty() ? converted.song.info.cover : audio;
        if (!media.empty()) {
            m_mediaFolder = QFileInfo(QString::fromStdString(media)).dir();
        }
    }

    Package assemble(bool isArchive)
    {
        const Song& song = m_converted.song;
        Song packed{song.info};
        packed.info.audio = addMedia(song.info.audio, m_layout.audioName, true);
        packed.info.cover = addMedia(song.info.cover, m_layout.coverName, false);
        for (Chart chart : song.charts) {
            nameAfter(chart.info(), packed.charts.size());
            ChartInfo info = chart.info();
            info.audio = addMedia(info.audio, m_layout.chartAudioName, true);
            chart.setInfo(std::move(info));
            packed.charts.push_back(chart);
            if (!m_converted.format->holdsManyCharts) {
                addChartFile({packed.info, {chart}});
            }
        }
        if (m_converted.format->holdsManyCharts) {
            addChartFile(packed);
        }
        addUnnamedFiles();
        if (m_layout.addTitleFiles) {
            m_layout.addTitleFiles(song, m_names, isArchive, m_package.files);
        }
        if (isArchive) {
            PackageFiles moved;
            for (const auto& [name, bytes] : m_package.files) {
                moved[m_names.fill(m_layout.folderInArchive) + name] = bytes;
            }
            m_package.files = std::move(moved);
        }
        return m_package;
    }

private:
    void nameAfter(const ChartInfo& info, std::size_t index)
    {
        static const QRegularExpression digits(R"(\d{1,4})");
        m_names.tier = digits.match(QString::fromStdString(info.level)).captured().toInt();
        while (!m_tiers.insert(m_names.tier).second) {
            ++m_names.tier;
        }
        const QString name = QString::fromStdString(m_converted.chartNames[index]);
        m_names.chart = name.isEmpty() ? QString::number(index + 1) : safeFileName(name).replace('.', '_');
        while (!m_chartNames.insert(m_names.chart.toLower()).second) {
            m_names.chart += ' ' + QString::number(index + 1);
        }
    }

    /// Gives its name in the package. A missing file keeps its name.
    std::string addMedia(const std::string& source, const QString& pattern, bool isAudio)
    {
        const QFileInfo file(QString::fromStdString(source));
        if (!file.isFile()) {
            return file.fileName().toStdString();
        }
        m_names.own = safeFileName(file.completeBaseName());
        QString name = m_names.fill(pattern);
        const auto [known, isNew] = m_media.try_emplace({source, name});
        if (!isNew) {
            return known->second;
        }
        QString suffix = file.suffix().toLower();
        QByteArray bytes = readFile(file.filePath());
        if (!(isAudio ? m_layout.audioSuffixes : m_layout.coverSuffixes).contains(suffix) ||
            !isWhatItsSuffixSays(suffix, bytes)) {
            bytes = isAudio ? encodeAudio(*decodeAudio(file.filePath()).buffer, AudioEncoding::OggVorbis)
                            : encodedAsPng(file.filePath(), bytes);
            suffix = isAudio ? "ogg" : "png";
            m_package.reencoded << file.filePath();
        }
        while (!m_package.files.emplace(name + '.' + suffix, bytes).second) {
            name += '_';
        }
        return known->second = (name + '.' + suffix).toStdString();
    }

    void addChartFile(const Song& song)
    {
        const QString name = m_names.fill(m_layout.chartName) + '.' + m_layout.chartSuffix;
        const QByteArray bytes = chartFileOf(m_converted, song, name);
        m_package.files[name] = bytes;
        addFilesNamedIn(decodeText(bytes));
    }

    void addUnnamedFiles()
    {
        if (!m_mediaFolder || m_layout.unnamedFiles.empty()) {
            return;
        }
        for (const QFileInfo& file : m_mediaFolder->entryInfoList(m_layout.unnamedFiles, QDir::Files)) {
            const QByteArray bytes = readFile(file.filePath());
            m_package.files.emplace(file.fileName(), bytes);
            // A storyboard names its pictures.
            if (!bytes.contains('\0')) {
                addFilesNamedIn(decodeText(bytes));
            }
        }
    }

    /// Key sounds, banners and backgrounds are named in extras, each format in its own way, and lie by the
    /// audio.
    void addFilesNamedIn(const QString& text)
    {
        static const QRegularExpression fileName(
            R"((?<=^|[":,=;])[^":,=;\n]{1,200}\.(ogg|wav|mp3|png|jpe?g|gif|bmp|avi|mp4|mpe?g|flv|webm)(?=[":,=;]|\s*$))",
            QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : fileName.globalMatch(text)) {
            const QString name = QDir::cleanPath(match.captured().trimmed().replace('\\', '/'));
            const bool isInside = QDir::isRelativePath(name) && !name.startsWith("..");
            if (m_mediaFolder && isInside && !m_package.files.contains(name) &&
                m_sought.insert(name).second) {
                const QString path = locateMedia(*m_mediaFolder, name);
                if (QFileInfo(path).isFile()) {
                    m_package.files[name] = readFile(path);
                }
            }
        }
    }

    const PackageLayout& m_layout;
    const Converted& m_converted;
    PackageNames m_names;
    Package m_package;
    std::optional<QDir> m_mediaFolder;
    std::map<std::pair<std::string, QString>, std::string> m_media;
    std::set<int> m_tiers;
    std::set<QString> m_chartNames, m_sought;
};

} // namespace

Package assemblePackage(const PackageLayout& layout, const Converted& converted, const QString& title,
                        bool isArchive)
{
    return PackageAssembler(layout, converted, title).assemble(isArchive);
}

} // namespace holdline
