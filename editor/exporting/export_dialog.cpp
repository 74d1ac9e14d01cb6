#include "editor/exporting/export_dialog.h"

#include "editor/exporting/file_list_view.h"
#include "editor/exporting/loss_list.h"
#include "editor/shell/workspace.h"
#include "engine/formats/registry.h"
#include "engine/game/field_rules.h"
#include "engine/packages/package_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMainWindow>
#include <QPushButton>
#include <QSpinBox>

#include <utility>

namespace holdline {
namespace {

/// The game that a format turns this chart into; asked of an empty chart, so that it costs nothing.
std::shared_ptr<const Profile> profileAfter(const Chart& chart, const Format& format,
                                            const QString& dialect = {})
{
    const Song empty{{}, {newChart(chart.sharedProfile())}};
    return convertSong(empty, 0, format, {.dialect = dialect}).song.charts.front().sharedProfile();
}

/// It then most likely leaves as one.
bool cameAsArchive(const Song& song)
{
    return std::ranges::any_of(song.info.files.charts, [](const std::string& source) {
        return archiveSuffixes().contains(QFileInfo(QString::fromStdString(source)).suffix().toLower());
    });
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace)
    : QDialog(&workspace.window()), m_workspace(workspace), m_form(new QFormLayout), m_target(new QComboBox),
      m_withTrial(new QCheckBox(tr("Apply the grid on tr&ial first"))), m_archive(new QCheckBox),
      m_allCharts(new QCheckBox(tr("&All charts of the song"))), m_dialect(new QComboBox),
      m_lanes(new QSpinBox), m_division(new QComboBox), m_tolerance(new QDoubleSpinBox),
      m_rampTolerance(new QDoubleSpinBox), m_losses(new LossList(workspace)),
      m_files(new FileListView(workspace))
{
    setWindowTitle(tr("Export"));
    fillForm();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    go->setObjectName("export");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_losses, 1);
    layout->addWidget(m_files, 1);
    layout->addWidget(buttons);
    go->setDefault(true);
    resize(620, 560);
    // Clear of the timeline, where the losses are looked at.
    const QRect window = workspace.window().geometry();
    move(std::max(window.left(), window.right() - width() - 16), window.top() + 90);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { emit exportWanted(Converted(*m_losses->result())); });
    connect(m_losses, &LossList::resultChanged, go, [this, go] {
        go->setEnabled(m_losses->result().has_value());
        if (m_losses->result()) {
            m_files->present(*m_plan);
        }
    });
    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportDialog::adoptTarget);
    connect(m_withTrial, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(&workspace.trialEdit(), &ChangeSignal::changed, this, &ExportDialog::refresh);
    connect(m_allCharts, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_dialect, &QComboBox::activated, this, &ExportDialog::refresh);
    connect(m_division, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_lanes, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_tolerance, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_rampTolerance, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(&workspace.document(), &Document::changed, this, &ExportDialog::refresh);
    connect(&workspace.document(), &Document::opened, this, [this] {
        m_isNewSong = true;
        hide();
    });
}

void ExportDialog::fillForm()
{
    for (const ExportTarget& target : exportTargets()) {
        if (target.format != &nativeFormat()) {
            m_target->addItem(target.label, target.name);
        }
    }
    m_target->setMaxVisibleItems(m_target->count());
    m_division->addItem(tr("Within a tolerance"), 0);
    for (const int division : {4, 8, 12, 16, 24, 32, 48, 64}) {
        m_division->addItem(tr("A node on every 1/%1").arg(division), division);
    }
    m_tolerance->setRange(0.01, 4);
    m_tolerance->setSingleStep(0.05);
    m_tolerance->setSuffix(tr(" lanes"));
    m_tolerance->setValue(ExportOptions().tolerance);
    m_rampTolerance->setDecimals(1);
    m_rampTolerance->setRange(0.1, 100);
    m_rampTolerance->setSuffix(tr(" ms of scrolling"));
    m_rampTolerance->setValue(ExportOptions().rampTolerance * 1000);
    m_lanes->setSpecialValueText(tr("Automatic"));

    const auto add = [this](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        m_form->addRow(label, field);
    };
    add("target", tr("&Format:"), m_target);
    add("withTrial", {}, m_withTrial);
    add("archive", {}, m_archive);
    add("allCharts", {}, m_allCharts);
    add("dialect", tr("&Dialect:"), m_dialect);
    add("lanes", tr("&Lanes:"), m_lanes);
    add("division", tr("Bake &curves:"), m_division);
    add("tolerance", tr("Curve &tolerance:"), m_tolerance);
    add("rampTolerance", tr("&Ramp tolerance:"), m_rampTolerance);
}

void ExportDialog::present()
{
    if (std::exchange(m_isNewSong, false)) {
        chooseUsualTarget();
    }
    m_withTrial->setChecked(true);
    show();
    refresh();
    m_target->setFocus();
    raise();
    activateWindow();
}

void ExportDialog::chooseUsualTarget()
{
    const Document& document = m_workspace.document();
    const auto fitness = [&](const ExportTarget& target) {
        const bool isOwnGame =
            profileAfter(document.chart(), *target.format)->name == document.chart().profile().name;
        const bool isLast = target.name == m_workspace.settings().value("export/target");
        const bool isAsItCame = target.package && cameAsArchive(document.song());
        return std::tuple(target.format != &nativeFormat(), isOwnGame,
                          target.format->name == document.origin().format, isAsItCame, isLast);
    };
    chooseTarget(*std::ranges::max_element(exportTargets(), {}, fitness));
    adoptTarget();
}

void ExportDialog::adoptTarget()
{
    const ExportTarget& target = *findTarget(m_target->currentData().toString());
    m_dialect->clear();
    m_dialect->addItem(tr("As suits the chart"), QString());
    for (const Format::Dialect& dialect : target.format->dialects) {
        m_dialect->addItem(dialect.label, dialect.name);
    }
    m_archive->setText(tr("&Pack it into one .%1 file").arg(target.suffix()));
    m_archive->setChecked(target.package &&
                          (target.package->prefersArchive || cameAsArchive(m_workspace.document().song())));
    m_allCharts->setChecked(target.takesManyCharts());
    m_lanes->setValue(m_lanes->minimum());
    m_division->setCurrentIndex(m_division->findData(target.format->division));
    refresh();
}

void ExportDialog::refresh()
{
    if (!isVisible()) {
        return;
    }
    const ExportChoice before = choice();
    const Document& document = m_workspace.document();
    const auto profile = profileAfter(document.chart(), *before.target->format, before.options.dialect);
    {
        const QSignalBlocker blocker(m_lanes);
        // One below the least stands for "automatic".
        m_lanes->setRange(profile->minLanes - 1, profile->maxLanes);
        m_lanes->setValue(before.options.lanes);
    }
    const auto ramps = [](const Chart& chart) {
        return std::ranges::any_of(
            chart.events(), [](const Event& event) { return event.as<Speed>() && event.as<Speed>()->ramps; });
    };
    m_form->setRowVisible(m_withTrial, *m_workspace.trialEdit() != nullptr);
    m_form->setRowVisible(m_archive, before.target->package != nullptr);
    m_form->setRowVisible(m_allCharts, before.target->takesManyCharts() && document.song().charts.size() > 1);
    m_form->setRowVisible(m_dialect, !before.target->format->dialects.empty());
    m_form->setRowVisible(m_lanes, profile->minLanes < profile->maxLanes);
    m_form->setRowVisible(m_division, fieldOf(*profile).hasPaths());
    m_form->setRowVisible(m_tolerance, fieldOf(*profile).hasPaths() && before.options.division == 0);
    m_form->setRowVisible(m_rampTolerance, std::ranges::any_of(document.song().charts, ramps));
    m_plan = std::make_shared<ExportPlan>();
    m_losses->recompute([chosen = choice(), plan = m_plan, index = document.chartIndex(),
                         trial = appliesTrial() ? *m_workspace.trialEdit() : nullptr](Song song) {
        if (trial) {
            Draft draft(song, index);
            (*trial)(draft);
            apply(song, draft.finish({}));
        }
        *plan = chosen.plan(song);
        return plan->converted;
    });
}

bool ExportDialog::appliesTrial() const
{
    return *m_workspace.trialEdit() && m_withTrial->isChecked();
}

void ExportDialog::chooseTarget(const ExportTarget& target)
{
    m_target->setCurrentIndex(m_target->findData(target.name));
}

ExportChoice ExportDialog::choice() const
{
    const ExportTarget* target = findTarget(m_target->currentData().toString());
    const bool takesAll = target->takesManyCharts() && m_allCharts->isChecked();
    return {.target = target,
            .chart = takesAll ? std::nullopt : std::optional(m_workspace.document().chartIndex()),
            .options = {.dialect = m_dialect->currentData().toString(),
                        .division = m_division->currentData().toInt(),
                        .tolerance = m_tolerance->value(),
                        .rampTolerance = m_rampTolerance->value() / 1000,
                        .lanes = m_lanes->value() == m_lanes->minimum() ? 0 : m_lanes->value()},
            .asFolder = target->package && !m_archive->isChecked()};
}

} // namespace holdline
