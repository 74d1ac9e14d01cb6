#include "editor/exporting/dialect_choice.h"

#include "editor/shell/workspace.h"
#include "engine/formats/registry.h"
#include "engine/packages/open_song.h"

#include <QMainWindow>
#include <QMessageBox>

namespace holdline {
namespace {

struct DialectWords {
    Q_DECLARE_TR_FUNCTIONS(DialectChoice)
};

/// The one `steps` after the one that the song was read in. Null unless there is a choice.
const Format::Dialect* dialectAfter(const SongOrigin& origin, std::size_t steps)
{
    const Format* format = findFormat(origin.format);
    if (!format || format->dialects.size() < 2) {
        return nullptr;
    }
    const auto read = std::ranges::find(format->dialects, origin.dialect, &Format::Dialect::name);
    return read == format->dialects.end()
               ? nullptr
               : &format->dialects[(read - format->dialects.begin() + steps) % format->dialects.size()];
}

void readInNextDialect(Workspace& workspace)
{
    Document& document = workspace.document();
    SongOrigin origin = document.origin();
    const Format::Dialect* next = dialectAfter(origin, 1);
    const QString title = DialectWords::tr("Read in another dialect");
    if (!next ||
        (document.isModified() &&
         QMessageBox::warning(&workspace.window(), title,
                              DialectWords::tr("Reading the file again discards your changes to it."),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) != QMessageBox::Discard)) {
        return;
    }
    try {
        Loaded loaded = openSong(origin.path, {next->name});
        origin.dialect = loaded.dialect;
        document.open(std::move(loaded.song), std::move(origin));
        if (!loaded.warnings.empty()) {
            workspace.notices().post("dialectWarnings", {loaded.warnings.join(' ')});
        }
    } catch (const FileError& error) {
        workspace.showError(title, error.message());
    }
}

} // namespace

void installDialectChoice(Workspace& workspace)
{
    const auto readAgain = [&workspace] { readInNextDialect(workspace); };
    workspace.addCommand(
        {.id = "file.otherDialect",
         .menu = Menu::File,
         .section = "export",
         .text = DialectWords::tr("Read again in the other &dialect"),
         .run = readAgain,
         .enabled = [&workspace] { return dialectAfter(workspace.document().origin(), 1) != nullptr; }});
    QObject::connect(&workspace.document(), &Document::opened, &workspace, [&workspace, readAgain] {
        const SongOrigin& origin = workspace.document().origin();
        workspace.notices().dismiss("dialect");
        workspace.notices().dismiss("dialectWarnings");
        if (const Format::Dialect* read = dialectAfter(origin, 0)) {
            workspace.notices().post(
                "dialect", {DialectWords::tr("The file was read in the %1 dialect.").arg(read->label),
                            DialectWords::tr("Read as %1").arg(dialectAfter(origin, 1)->label), readAgain});
        }
    });
}

} // namespace holdline
