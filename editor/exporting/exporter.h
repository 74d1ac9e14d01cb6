#pragma once

#include "editor/exporting/export_choice.h"

#include <QPointer>

namespace holdline {

class ExportDialog;
class SongFiles;
class Workspace;

/// Asks where an export goes, writes it off the interface thread, and remembers it for the next time.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, SongFiles& files);
    ~Exporter() override;

    void showDialog();
    /// Asks again if there was no export yet, another chart is shown, or there is a loss that the user has
    /// not seen.
    void exportAgain();

private:
    struct Export {
        ExportChoice choice;
        QString path;
        std::vector<Loss> acceptedLosses;
    };

    void askAndWrite(const Converted& converted);
    /// Empty if the user backs out.
    QString askForPlace(const ExportChoice& choice);
    QString askForFolder(const QString& name, const QString& start);
    bool mayReplace(const QString& path, const Converted& converted);
    void write(const Export& wanted);
    void planAndWrite(const Export& wanted);

    Workspace& m_workspace;
    SongFiles& m_files;
    QPointer<ExportDialog> m_dialog;
    std::optional<Export> m_last;
    QString m_typedPath; ///< A name that changed the format, to be offered once more.
};

/// Exporting, converting to another game, opening a song folder, and the choice of an imported file's
/// dialect.
void installExporting(Workspace& workspace, SongFiles& files);

} // namespace holdline
