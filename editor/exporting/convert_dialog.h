#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace holdline {

class LossList;
class Workspace;

/// Turns the current chart into one of another game, or of another number of lanes, as one edit.
class ConvertDialog : public QDialog {
    Q_OBJECT

public:
    explicit ConvertDialog(Workspace& workspace);

    void accept() override;

private:
    void adoptProfile();
    void refresh();

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_profile;
    QSpinBox* m_lanes;
    LossList* m_losses;
};

} // namespace holdline
