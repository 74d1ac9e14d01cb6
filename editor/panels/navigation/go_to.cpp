#include "editor/panels/navigation/go_to.h"

#include "editor/panels/navigation/places.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>

namespace holdline {
namespace {

class GoToDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GoToDialog)

public:
    explicit GoToDialog(Workspace& workspace) : QDialog(&workspace.window())
    {
        setWindowTitle(tr("Go to"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* field = new QLineEdit;
        auto* help =
            new QLabel(tr("A bar (12), a bar and beat (12:3), a time (1:23.5 or 83.5s), or a bookmark:"));
        help->setBuddy(field);
        auto* meaning = new QLabel;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{help, field, meaning, buttons}) {
            layout->addWidget(widget);
        }

        const Document& document = workspace.document();
        connect(field, &QLineEdit::textChanged, this, [&document, meaning, buttons](const QString& text) {
            const Chart& chart = document.chart();
            const std::optional<Seconds> time = parsePlace(chart, text);
            meaning->setText(
                time ? tr("Bar %1, at %2").arg(describeBar(chart, chart.tickAt(*time)), describeTime(*time))
                     : tr("There is no such place."));
            buttons->button(QDialogButtonBox::Ok)->setEnabled(time.has_value());
        });
        connect(buttons, &QDialogButtonBox::accepted, this, [this, &workspace, field] {
            if (const auto time = parsePlace(workspace.document().chart(), field->text())) {
                workspace.playhead().seek(*time);
            }
            accept();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        field->setText(describeBar(document.chart(), workspace.cursorTick()));
        field->selectAll();
    }
};

} // namespace

void installGoTo(Workspace& workspace)
{
    workspace.addCommand({.id = "song.go-to",
                          .menu = Menu::Song,
                          .section = "places",
                          .text = GoToDialog::tr("&Go to bar or time…"),
                          .keys = {{"Ctrl+G"}},
                          .run = [&workspace] { (new GoToDialog(workspace))->open(); }});
}

} // namespace holdline
