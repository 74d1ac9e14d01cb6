#include "editor/document/song_audio.h"

#include "editor/document/document.h"
#include "engine/audio/decoder.h"
#include "engine/audio/peaks.h"
#include "engine/files/file_error.h"

#include <QtConcurrentRun>

namespace holdline {

SongAudio::SongAudio(const Document& document)
{
    const auto wanted = [&document] {
        return QString::fromStdString(document.song().audioOf(document.chart()));
    };
    connect(&document, &Document::changed, this, [this, wanted] {
        if (wanted() != m_path) {
            load(wanted());
        }
    });
    // The file may have been mended or replaced since it was last read.
    connect(&document, &Document::opened, this, [this, wanted] { load(wanted()); });
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &SongAudio::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (m_loading && !m_watcher.isCanceled()) {
            finish(m_watcher.result());
        }
    });
}

SongAudio::~SongAudio()
{
    m_watcher.cancel();
}

Seconds SongAudio::duration() const
{
    return buffer() ? buffer()->duration() : Seconds();
}

void SongAudio::cancel()
{
    if (m_loading) {
        m_watcher.cancel();
        finish({.trouble = tr("Reading the audio was cancelled.")});
    }
}

void SongAudio::finish(Sound sound)
{
    m_loaded = std::move(sound);
    m_loading = false;
    emit changed();
}

void SongAudio::load(const QString& path)
{
    m_watcher.cancel();
    m_path = path;
    m_loaded = {};
    m_loading = !path.isEmpty();
    if (m_loading) {
        m_watcher.setFuture(QtConcurrent::run(&m_workers, [path](QPromise<Sound>& promise) {
            promise.setProgressRange(0, 100);
            try {
                const DecodedAudio decoded = decodeAudio(path, [&](double fraction) {
                    promise.setProgressValue(static_cast<int>(fraction * 100));
                    return !promise.isCanceled();
                });
                if (decoded.buffer) {
                    promise.addResult(
                        Sound{decoded.buffer, std::make_shared<Peaks>(*decoded.buffer), decoded.warning});
                }
            } catch (const FileError& error) {
                promise.addResult(Sound{.trouble = error.message()});
            }
        }));
    }
    emit changed();
}

} // namespace holdline
