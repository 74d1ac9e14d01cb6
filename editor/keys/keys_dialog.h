#pragma once

#include <QDialog>
#include <QKeySequence>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace holdline {

class KeyMap;
class Workspace;

/// Lists every command with its keys, and changes them. Changes apply at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(Workspace& workspace, KeyMap& keys);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* newTopRow();
    QLayout* newBindingRow();
    void showKeys();
    void showCurrent();
    void filter();
    void offer(const QKeySequence& key);
    void bindOffered(bool keepsOthers);
    QString currentId() const;

    Workspace& m_workspace;
    KeyMap& m_keys;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLineEdit* m_catcher;
    QPushButton* m_set;
    QPushButton* m_add;
    QPushButton* m_clear;
    QPushButton* m_reset;
    QLabel* m_conflict;
    QCheckBox* m_rightClick;
    QKeySequence m_offered;
};

void installKeys(Workspace& workspace);

} // namespace holdline
