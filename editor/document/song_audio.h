#pragma once

#include "engine/chart/units.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

#include <memory>

namespace holdline {

struct AudioBuffer;
class Document;
class Peaks;

/// The sound of the current chart. Follows the document, and decodes off the interface thread.
class SongAudio : public QObject {
    Q_OBJECT

public:
    explicit SongAudio(const Document& document);
    ~SongAudio() override;

    /// Both null while there is no sound, or it is still being decoded.
    const std::shared_ptr<const AudioBuffer>& buffer() const { return m_loaded.buffer; }
    const std::shared_ptr<const Peaks>& peaks() const { return m_loaded.peaks; }
    Seconds duration() const;

    const QString& path() const { return m_path; }
    bool isLoading() const { return m_loading; }
    /// Why the sound is missing or incomplete; empty if all is well.
    const QString& trouble() const { return m_loaded.trouble; }

    void cancel();

signals:
    /// Loading began or ended.
    void changed();
    void progressed(int percent);

private:
    struct Sound {
        std::shared_ptr<const AudioBuffer> buffer;
        std::shared_ptr<const Peaks> peaks;
        QString trouble;
    };

    void load(const QString& path);
    void finish(Sound sound);

    QString m_path;
    Sound m_loaded;
    bool m_loading = false;
    QFutureWatcher<Sound> m_watcher;
    QThreadPool m_workers; ///< Its destructor waits for jobs that were cancelled and replaced.
};

} // namespace holdline
