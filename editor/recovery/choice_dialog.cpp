#include "editor/recovery/choice_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace holdline {

ChoiceDialog::ChoiceDialog(QWidget& parent, const QString& title, const QString& explanation,
                           const QStringList& columns)
    : QDialog(&parent), m_table(new QTreeWidget), m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    auto* label = new QLabel(explanation);
    label->setWordWrap(true);
    m_table->setAccessibleName(title);
    m_table->setHeaderLabels(columns);
    m_table->setRootIsDecorated(false);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_table);
    layout->addWidget(m_buttons);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 20);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ChoiceDialog::addRow(const QStringList& cells, const QString& toolTip)
{
    auto* item = new QTreeWidgetItem(m_table, cells);
    item->setToolTip(0, toolTip.isEmpty() ? toolTip : "<p>" + toolTip.toHtmlEscaped() + "</p>");
}

void ChoiceDialog::addChoice(const QString& action, const QString& text)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(action);
    button->setDefault(m_buttons->buttons().size() == 2);
    connect(button, &QPushButton::clicked, this, [this, action] {
        m_action = action;
        accept();
    });
}

std::optional<ChoiceDialog::Choice> ChoiceDialog::ask()
{
    m_table->setCurrentItem(m_table->topLevelItem(0));
    if (exec() != QDialog::Accepted || !m_table->currentItem()) {
        return {};
    }
    return Choice{static_cast<std::size_t>(m_table->currentIndex().row()), m_action};
}

} // namespace holdline
