#pragma once

#include "editor/document/background_job.h"
#include "editor/movement/movement_view.h"
#include "engine/movement/survey.h"

#include <QTimer>

class QCheckBox;

namespace holdline {

class ChoiceField;
class Document;
class HarmList;
class Playhead;

/// What the song's target engine does to the open chart, and to the selected band.
class ChartView : public MovementView {
    Q_OBJECT

public:
    ChartView(MovementSettings& settings, Document& document, Playhead& playhead);

    std::vector<CsvTable> tables() const override;

    /// The song's, or the usual one where it has none that is within the limits.
    const movement::IntegerEngine& engine() const { return m_engine; }
    QCheckBox& previewSwitch() const { return *m_previewSwitch; }

protected:
    void refresh() override;

private:
    void addTargetFields();
    void followDocument();
    void saveTarget();
    void startSurvey();
    void showSurvey(const movement::Survey& survey);
    void showBand();
    void jumpTo(NoteId id);
    const Note* selectedNode() const;

    Document& m_document;
    Playhead& m_playhead;
    movement::IntegerEngine m_engine{{}};
    HarmList* m_list;
    QLabel* m_bandNote = nullptr;
    Plot* m_pathPlot = nullptr;
    Plot* m_cellPlot = nullptr;
    QCheckBox* m_previewSwitch;
    NumberField* m_fps;
    NumberField* m_pointsPerLane;
    ChoiceField* m_directions;
    ChoiceField* m_rounding;
    bool m_isShowingTarget = false;
    QTimer m_surveyDelay;
    BackgroundJob m_survey;
};

} // namespace holdline
