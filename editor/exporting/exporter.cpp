#include "editor/exporting/exporter.h"

#include "editor/document/words.h"
#include "editor/exporting/convert_dialog.h"
#include "editor/exporting/dialect_choice.h"
#include "editor/exporting/export_dialog.h"
#include "editor/files/file_safety.h"
#include "editor/files/song_files.h"
#include "editor/shell/background.h"
#include "editor/shell/workspace.h"
#include "engine/formats/registry.h"
#include "engine/packages/package_layout.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace holdline {

Exporter::Exporter(Workspace& workspace, SongFiles& files)
    : QObject(&workspace), m_workspace(workspace), m_files(files)
{
    connect(&workspace.document(), &Document::opened, this, [this] {
        m_last.reset();
        m_typedPath.clear();
    });
    // The remembered index may be another chart's now.
    const auto forgetIfChartsMoved = [this](const Edit& edit) {
        if (edit.swapsChart() && m_last && m_last->choice.chart) {
            m_last.reset();
        }
    };
    connect(&workspace.document(), &Document::committed, this, forgetIfChartsMoved);
    connect(&workspace.document(), &Document::stepped, this, [this, forgetIfChartsMoved](Way way) {
        const History& history = m_workspace.document().history();
        forgetIfChartsMoved(history.edits()[history.position() - (way == Way::Forward ? 1 : 0)]);
    });
}

Exporter::~Exporter()
{
    delete m_dialog;
}

void Exporter::showDialog()
{
    if (!m_dialog) {
        m_dialog = new ExportDialog(m_workspace);
        connect(m_dialog, &ExportDialog::exportWanted, this, &Exporter::askAndWrite);
    }
    m_dialog->present();
}

void Exporter::exportAgain()
{
    const std::size_t shown = m_workspace.document().chartIndex();
    if (m_last && m_last->choice.chart.value_or(shown) == shown && !*m_workspace.trialEdit()) {
        write(Export(*m_last));
    } else {
        showDialog();
    }
}

void Exporter::askAndWrite(const Converted& converted)
{
    const ExportChoice choice = m_dialog->choice();
    const QString path = askForPlace(choice);
    if (path.isEmpty() || !mayReplace(path, converted) ||
        (m_dialog->appliesTrial() && !m_workspace.applyTrial())) {
        return;
    }
    m_workspace.settings().setValue("export/target", choice.target->name);
    m_dialog->hide();
    write({choice, path, converted.losses});
}

QString Exporter::askForPlace(const ExportChoice& choice)
{
    const Document& document = m_workspace.document();
    const QString audio = QString::fromStdString(document.song().audioOf(document.chart()));
    const QFileInfo origin(document.origin().path.isEmpty() ? audio : document.origin().path);
    const QString ownName = origin.completeBaseName().isEmpty() ? tr("song") : origin.completeBaseName();
    const QString name = choice.target->usualName(document.song(), choice.chart, ownName);
    const QString start = m_last ? QFileInfo(m_last->path).absolutePath() : m_files.folderForOutput();
    if (choice.asFolder) {
        return askForFolder(name, start);
    }
    // The suffix may be added afterwards, so the question whether to replace a file is asked here.
    const QString suffix = choice.target->suffix();
    const QString earlier = std::exchange(m_typedPath, {});
    const QString offered = earlier.endsWith('.' + suffix, Qt::CaseInsensitive)
                                ? earlier
                                : QDir(start).filePath(name + '.' + suffix);
    QString path = QFileDialog::getSaveFileName(
        m_dialog, tr("Export"), offered, choice.target->label.section(" (", 0, 0) + " (*." + suffix + ')',
        nullptr, QFileDialog::DontConfirmOverwrite);
    const QStringList fitting = choice.target->package ? archiveSuffixes() : choice.target->format->suffixes;
    const QString typed = QFileInfo(path).suffix().toLower();
    if (path.isEmpty() || fitting.contains(typed)) {
        return path;
    }
    const auto meant = std::ranges::find_if(exportTargets(), [&](const ExportTarget& other) {
        return other.suffix() == typed && other.format != &nativeFormat();
    });
    if (meant == exportTargets().end()) {
        return path + '.' + suffix;
    }
    // That format's losses have not been seen yet.
    m_dialog->chooseTarget(*meant);
    m_typedPath = path;
    m_workspace.say(
        tr("Not exported yet: the name ends in .%1, so the format has changed to suit it.").arg(typed));
    return {};
}

QString Exporter::askForFolder(const QString& name, const QString& start)
{
    QString chosen =
        QFileDialog::getExistingDirectory(m_dialog, tr("Where to put the folder \"%1\"").arg(name), start);
    if (chosen.isEmpty()) {
        return {};
    }
    if (QFileInfo(chosen) !=
        QFileInfo(QString::fromStdString(m_workspace.document().song().info.files.folder))) {
        return QDir(chosen).filePath(name);
    }
    QMessageBox box(QMessageBox::Question, tr("Export"), tr("This is the song's own folder."),
                    QMessageBox::Cancel, m_dialog);
    const QPushButton* here = box.addButton(tr("Replace its charts"), QMessageBox::AcceptRole);
    const QPushButton* inside = box.addButton(tr("Make a folder in it"), QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == here     ? chosen
           : box.clickedButton() == inside ? QDir(chosen).filePath(name)
                                           : QString();
}

bool Exporter::mayReplace(const QString& path, const Converted& converted)
{
    const QFileInfo place(path);
    if (!place.exists() || (place.isDir() && QDir(path).isEmpty())) {
        return true;
    }
    const Document& document = m_workspace.document();
    const QFileInfo origin(document.origin().path);
    QString question = place.isDir() ? tr("The folder %1 is not empty. Replace its files of the same names?")
                                     : tr("%1 already exists. Replace it?");
    const std::size_t leftOut = document.song().charts.size() - converted.song.charts.size();
    if (origin.exists() && (origin == place || QFileInfo(origin.path()) == place)) {
        question += "\n\n" + tr("The song was opened from there.");
        question += converted.losses.empty()
                        ? QString()
                        : ' ' + tr("What the export lists as lost will be gone from it.");
        question += leftOut == 0 ? QString() : ' ' + tr("The export leaves the song's other charts out.");
    }
    QMessageBox box(QMessageBox::Warning, tr("Export"), question.arg(place.fileName()),
                    QMessageBox::Yes | QMessageBox::Cancel, m_dialog);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void Exporter::write(const Export& wanted)
{
    m_workspace.document().finishGesture();
    m_last = wanted;
    try {
        planAndWrite(wanted);
    } catch (const FileError& error) {
        m_workspace.showError(tr("Export failed"), error.message());
    } catch (const Refusal& refusal) {
        m_workspace.showError(tr("Export failed"), translated(refusal.reason));
    } catch (const std::bad_alloc&) {
        m_workspace.showError(tr("Export failed"), tr("There is not enough memory."));
    }
}

void Exporter::planAndWrite(const Export& wanted)
{
    const QString label = tr("Exporting %1…").arg(QFileInfo(wanted.path).fileName());
    const auto rendered =
        makeInBackground(m_workspace.window(), label, [wanted, song = m_workspace.document().song()] {
            const auto isAccepted = [&](const Loss& loss) {
                return std::ranges::count(wanted.acceptedLosses, loss.what, &Loss::what) > 0;
            };
            const ExportPlan plan = wanted.choice.plan(song);
            return std::pair(plan, std::ranges::all_of(plan.converted.losses, isAccepted)
                                       ? renderExport(plan, wanted.path)
                                       : std::optional<RenderedExport>());
        });
    if (!rendered) {
        m_workspace.say(tr("Not exported."));
        return;
    }
    const ExportPlan& plan = rendered->first;
    const std::optional<RenderedExport>& files = rendered->second;
    if (!files) {
        m_workspace.say(tr("Not exported yet: there is a new kind of loss to look at."));
        showDialog();
        return;
    }
    // Once one file is replaced the others must follow, or a folder would mix two versions of the song.
    const auto writeAll = [&](const Progress& /*progress*/) {
        writeExport(*files);
        return true;
    };
    if (!m_files.safety().overwrite(files->paths(), label, writeAll)) {
        m_workspace.say(tr("Not exported."));
        return;
    }
    if (files->warnings.empty()) {
        m_workspace.notices().dismiss("export");
    } else {
        m_workspace.notices().post("export", {files->warnings.join('\n')});
    }
    m_workspace.say(tr("Exported, with a combo of %L1 (%L2 here): %3")
                        .arg(plan.converted.comboAfter)
                        .arg(plan.converted.comboBefore)
                        .arg(QDir::toNativeSeparators(wanted.path)));
}

void installExporting(Workspace& workspace, SongFiles& files)
{
    auto* exporter = new Exporter(workspace, files);
    workspace.addCommand(
        {.id = "file.export",
         .menu = Menu::File,
         .section = "export",
         .text = Exporter::tr("&Export…"),
         .keys = {{"Ctrl+E"}},
         .hint =
             Exporter::tr("Writes a chart or a whole song for a game, after listing what it cannot keep."),
         .run = [exporter] { exporter->showDialog(); }});
    workspace.addCommand({.id = "file.exportAgain",
                          .menu = Menu::File,
                          .section = "export",
                          .text = Exporter::tr("Export a&gain"),
                          .keys = {{"Ctrl+Shift+E"}},
                          .hint = Exporter::tr("Repeats the last export, to the same place."),
                          .run = [exporter] { exporter->exportAgain(); }});
    workspace.addCommand({.id = "charts.convert",
                          .menu = Menu::Song,
                          .section = "charts",
                          .text = Exporter::tr("Con&vert chart to another game…"),
                          .run = [&workspace] { ConvertDialog(workspace).exec(); }});
    workspace.addCommand({.id = "file.openFolder",
                          .menu = Menu::File,
                          .section = "open",
                          .text = Exporter::tr("Open song &folder…"),
                          .hint = Exporter::tr("Opens all the charts in a game's song folder as one song."),
                          .run = [&workspace, &files] {
                              const QString folder = QFileDialog::getExistingDirectory(
                                  &workspace.window(), Exporter::tr("Open song folder"));
                              if (!folder.isEmpty()) {
                                  files.open(folder);
                              }
                          }});
    installDialectChoice(workspace, files);
}

} // namespace holdline
