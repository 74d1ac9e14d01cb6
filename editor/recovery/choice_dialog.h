#pragma once

#include <QDialog>

class QDialogButtonBox;
class QTreeWidget;

namespace holdline {

/// A table of things, and buttons that each do something to one of them.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        std::size_t row = 0;
        QString action;
    };

    ChoiceDialog(QWidget& parent, const QString& title, const QString& explanation,
                 const QStringList& columns);

    void addRow(const QStringList& cells, const QString& toolTip);
    /// The first is the default.
    void addChoice(const QString& action, const QString& text);
    /// Empty if the dialog was closed.
    std::optional<Choice> ask();

private:
    QTreeWidget* m_table;
    QDialogButtonBox* m_buttons;
    QString m_action;
};

} // namespace holdline
