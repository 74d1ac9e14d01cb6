#include "editor/files/song_files.h"

#include "editor/document/song_audio.h"
#include "editor/files/disk_watch.h"
#include "editor/files/file_safety.h"
#include "editor/files/new_song_dialog.h"
#include "editor/files/opening_questions.h"
#include "editor/shell/background.h"
#include "editor/shell/typing.h"
#include "editor/shell/workspace.h"
#include "engine/audio/decoder.h"
#include "engine/demo/demo_song.h"
#include "engine/formats/song_file.h"
#include "engine/packages/open_song.h"
#include "engine/packages/save_song.h"
#include "engine/packages/song_folder.h"
#include "engine/packages/unpacked_store.h"
#include "engine/system/own_folders.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>

#include <future>

namespace holdline {
namespace {

const QLatin1String nativeSuffix("holdline");

QString filterOf(const QString& label, const QStringList& suffixes)
{
    return label + " (*." + suffixes.join(" *.") + ')';
}

struct OpenedSong {
    QByteArray fingerprint;
    Loaded loaded;
    Scene scene;
};

OpenedSong openAndIndex(const QString& path, const OpenOptions& options)
{
    const QDateTime written = QFileInfo(path).lastModified();
    std::future<QByteArray> hashed = std::async(std::launch::async, fingerprintOf, path);
    Loaded loaded = openSong(path, options);
    QByteArray fingerprint = hashed.get();
    // A change during the reading must not be taken for known.
    if (QFileInfo(path).isFile() && QFileInfo(path).lastModified() != written) {
        fingerprint = "unsure";
    }
    Scene scene(loaded.song.charts.front());
    return {std::move(fingerprint), std::move(loaded), std::move(scene)};
}

} // namespace

bool isAudioFile(const QString& path)
{
    return audioSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

SongFiles::SongFiles(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_safety(*new FileSafety(workspace))
{
}

QString SongFiles::lastFolder() const
{
    return m_workspace.settings().value("files/folder", QDir::homePath()).toString();
}

QString SongFiles::folderForOutput() const
{
    const QString& path = m_workspace.document().origin().path;
    return path.isEmpty() || isInDataFolder(path) ? lastFolder() : QFileInfo(path).absolutePath();
}

void SongFiles::rememberFolderOf(const QString& path)
{
    m_workspace.settings().setValue("files/folder", QFileInfo(path).absolutePath());
}

bool SongFiles::mayDiscard()
{
    finishTyping(m_workspace.window());
    m_workspace.document().finishGesture();
    if (*m_workspace.trialEdit()) {
        const auto answer = QMessageBox::question(
            &m_workspace.window(), tr("Unsaved changes"),
            tr("The grid on trial is not in the chart yet. Apply it?"),
            QMessageBox::Apply | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Apply);
        if (answer == QMessageBox::Cancel || (answer == QMessageBox::Apply && !m_workspace.applyTrial())) {
            return false;
        }
    }
    emit leaving();
    noticeDeletedSong(m_workspace);
    if (!m_workspace.document().isModified()) {
        return true;
    }
    const auto answer = QMessageBox::warning(&m_workspace.window(), tr("Unsaved changes"),
                                             tr("The song has changes that are not saved. Save them?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                             QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SongFiles::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isAudioFile(absolute)) {
        return startSong(absolute);
    }
    if (!mayDiscard() || !load(absolute, {}, false)) {
        return false;
    }
    rememberFolderOf(absolute);
    emit reopened(absolute);
    emit used(absolute);
    return true;
}

bool SongFiles::load(const QString& path, OpenOptions options, bool knowsSong)
{
    QWidget& window = m_workspace.window();
    const QString label = tr("Opening %1…").arg(QFileInfo(path).fileName());
    options.needsEncoding = true;
    std::optional<OpenedSong> opened;
    try {
        if (!knowsSong) {
            const auto songs = makeInBackground(window, label, [path] { return songsOfPack(path); });
            const auto song =
                songs && songs->size() > 1 ? askForSong(window, path, *songs) : std::optional<std::size_t>(0);
            if (!songs || !song) {
                return false;
            }
            options.song = *song;
        }
        opened = makeInBackground(window, label, [path, options] { return openAndIndex(path, options); });
    } catch (const UnknownEncoding& file) {
        const auto samples = makeInBackground(window, label, [file] { return samplesOf(file); });
        options.encoding = samples ? askForEncoding(window, file.path(), *samples).value_or("") : "";
        return !options.encoding.isEmpty() && load(path, options, true);
    } catch (const FileError& error) {
        m_workspace.showError(tr("Cannot open"), error.message());
    }
    if (!opened) {
        return false;
    }
    Loaded& loaded = opened->loaded;
    const SongOrigin origin{path, loaded.format->name, loaded.dialect,
                            loaded.format->suffixes.contains(nativeSuffix)};
    m_safety.remember(path, opened->fingerprint);
    m_workspace.document().open(std::move(loaded.song), origin, {}, std::move(opened->scene));
    m_workspace.playhead().seek({});
    m_opened = {path, options};
    emit warned(loaded.warnings);
    return true;
}

bool SongFiles::loadAgain(const QString& dialect)
{
    const QString path = m_workspace.document().origin().path;
    const bool isKnown = m_opened.first == path;
    OpenOptions options = isKnown ? m_opened.second : OpenOptions();
    options.dialect = dialect;
    return load(path, options, isKnown);
}

bool SongFiles::openInDialect(const QString& dialect)
{
    return mayDiscard() && loadAgain(dialect);
}

bool SongFiles::reload()
{
    const SongOrigin origin = m_workspace.document().origin();
    const Seconds position = m_workspace.playhead().position();
    const bool loaded = loadAgain(origin.dialect);
    m_workspace.playhead().seek(position);
    return loaded;
}

bool SongFiles::chooseAndOpen()
{
    const QString filters =
        filterOf(tr("Charts and audio"), songSuffixes() + audioSuffixes()) + ";;" + tr("All files") + " (*)";
    QFileDialog dialog(&m_workspace.window(), tr("Open"), lastFolder(), filters);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return dialog.exec() == QDialog::Accepted && open(dialog.selectedFiles().first());
}

QString SongFiles::askForAudio(const QString& title)
{
    return QFileDialog::getOpenFileName(&m_workspace.window(), title, lastFolder(),
                                        filterOf(tr("Audio"), audioSuffixes()) + ";;" + tr("All files") +
                                            " (*)");
}

bool SongFiles::startSong(const QString& audio)
{
    const QString path = audio.isEmpty() ? askForAudio(tr("New song: choose its audio")) : audio;
    if (path.isEmpty()) {
        return false;
    }
    if (!QFileInfo(path).isFile()) {
        m_workspace.showError(tr("Cannot open"), FileError(path, 0, tr("there is no such file")).message());
        return false;
    }
    std::optional<Song> song = askForNewSong(m_workspace.window(), m_workspace.settings(), path);
    if (!song || !mayDiscard()) {
        return false;
    }
    rememberFolderOf(path);
    m_workspace.document().open(std::move(*song), {});
    m_workspace.playhead().seek({});
    return true;
}

bool SongFiles::openDemo()
{
    if (!mayDiscard()) {
        return false;
    }
    try {
        // The demo is written afresh each time, so it opens as a song that has yet to be saved.
        const QString folder = dataFolder("demo");
        m_workspace.document().open(loadSong(writeDemo(folder)).song, {});
    } catch (const FileError& error) {
        m_workspace.showError(tr("Cannot open"), error.message());
        return false;
    }
    m_workspace.playhead().seek({});
    m_workspace.say(tr("Press Space to play."));
    return true;
}

bool SongFiles::save()
{
    const SongOrigin origin = m_workspace.document().origin();
    return origin.isNative ? saveTo(origin.path) : saveAs();
}

bool SongFiles::saveAs()
{
    const Document& document = m_workspace.document();
    const QFileInfo source(document.origin().path.isEmpty() ? m_workspace.audio().path()
                                                            : document.origin().path);
    const QString name = source.completeBaseName().isEmpty() ? tr("Untitled") : source.completeBaseName();
    const QDir folder(folderForOutput());
    QFileDialog dialog(&m_workspace.window(), tr("Save song"), folder.filePath(name + '.' + nativeSuffix),
                       filterOf(tr("Holdline songs"), {nativeSuffix}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(nativeSuffix);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString path = dialog.selectedFiles().first();
    if (QFileInfo(path).suffix().compare(nativeSuffix, Qt::CaseInsensitive) != 0) {
        m_workspace.showError(
            tr("Not saved"),
            tr("A song's file name ends in .holdline. To write a game's own format, use Export."));
        return false;
    }
    return saveTo(path);
}

bool SongFiles::saveTo(const QString& path)
{
    Document& document = m_workspace.document();
    document.finishGesture();
    std::optional<Song> saved;
    try {
        const auto write = [song = document.song(), path, &saved](const Progress& progress) {
            saved = saveSongWithFiles(song, path, progress);
            return saved.has_value();
        };
        if (!m_safety.overwrite({path}, tr("Saving…"), write)) {
            m_workspace.say(tr("Not saved."));
            return false;
        }
    } catch (const FileError& error) {
        m_workspace.showError(tr("Not saved"), error.message());
        return false;
    }
    adoptPathsOf(*saved);
    document.markSaved({.path = path, .format = nativeSuffix, .isNative = true});
    rememberFolderOf(path);
    m_workspace.say(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit used(path);
    return true;
}

void SongFiles::adoptPathsOf(const Song& saved)
{
    const Song& song = m_workspace.document().song();
    if (saved.info == song.info && mediaPathsOf(saved) == mediaPathsOf(song)) {
        return;
    }
    m_workspace.document().edit(tr("Keep the song's files beside it"), [&](Draft& draft) {
        draft.setSongInfo(saved.info);
        for (std::size_t index = 0; index < saved.charts.size(); ++index) {
            draft.draftOf(index).setInfo(saved.charts[index].info());
        }
    });
}

void SongFiles::chooseAudio()
{
    if (const QString path = askForAudio(tr("Choose the song's audio")); !path.isEmpty()) {
        setAudio(path);
    }
}

QStringList SongFiles::recent() const
{
    return m_workspace.settings().value("files/recent").toStringList();
}

void SongFiles::setAudio(const QString& path)
{
    const bool isTheSame = path == m_workspace.audio().path();
    m_workspace.document().edit(tr("Choose audio"), [&](Draft& draft) {
        ChartInfo chart = draft.before().info();
        SongInfo song = draft.songInfo();
        (chart.audio.empty() ? song.audio : chart.audio) = path.toStdString();
        QStringList withheld = pathsIn(song.files.withheld);
        withheld.removeAll(path);
        song.files.withheld = listOfPaths(withheld);
        draft.setInfo(std::move(chart));
        draft.setSongInfo(std::move(song));
    });
    if (isTheSame) {
        m_workspace.audio().reload();
    }
}

} // namespace holdline
