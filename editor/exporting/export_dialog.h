#pragma once

#include "editor/exporting/export_choice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace holdline {

class FileListView;
class LossList;
class Workspace;

/// Chooses a format and its options, and shows what they cost. It is not modal, so that a loss can be looked
/// at and mended while the list follows.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workspace& workspace);

    /// Brings the dialog up. For a song just opened, it starts from the song's own game.
    void present();
    ExportChoice choice() const;
    void chooseTarget(const ExportTarget& target);
    /// Whether the losses shown are those of the song with the grid on trial applied.
    bool appliesTrial() const;

signals:
    /// The user has seen these losses, and wants to go on.
    void exportWanted(const holdline::Converted& converted);

private:
    void fillForm();
    void chooseUsualTarget();
    void adoptTarget();
    void refresh();

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_target;
    QCheckBox* m_withTrial;
    QCheckBox* m_archive;
    QCheckBox* m_allCharts;
    QComboBox* m_dialect;
    QSpinBox* m_lanes;
    QComboBox* m_division;
    QDoubleSpinBox* m_tolerance;
    QDoubleSpinBox* m_rampTolerance;
    LossList* m_losses;
    FileListView* m_files;
    /// Filled in by the job that works out the losses.
    std::shared_ptr<ExportPlan> m_plan;
    bool m_isNewSong = true;
};

} // namespace holdline
