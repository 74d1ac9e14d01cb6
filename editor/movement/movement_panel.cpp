#include "editor/movement/movement_panel.h"

#include "editor/movement/angle_view.h"
#include "editor/movement/budget_view.h"
#include "editor/movement/bullet_view.h"
#include "editor/movement/preset_box.h"
#include "editor/movement/route_view.h"
#include "editor/movement/speed_view.h"
#include "editor/movement/view_export.h"
#include "engine/files/file_io.h"
#include "engine/movement/table_text.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace holdline {
namespace {

constexpr const char* lastSettingsKey = "movement/settings";

} // namespace

MovementPanel::MovementPanel(QWidget* parent)
    : QWidget(parent), m_settings(new MovementSettings(this)), m_tabs(new QTabWidget)
{
    m_settings->restore(QSettings().value(lastSettingsKey).toMap());
    m_presets = new PresetBox(*m_settings);
    connect(m_presets, &PresetBox::viewWanted, m_tabs, &QTabWidget::setCurrentIndex);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 0);
    bar->setSpacing(4);
    bar->addWidget(m_presets, 1);
    const auto addMenu = [&](const QString& name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setMenu(new QMenu(button));
        bar->addWidget(button);
        return button->menu();
    };
    QMenu* presetMenu = addMenu("presets", tr("Presets"));
    presetMenu->addAction(tr("Save as…"), this, &MovementPanel::savePreset);
    QAction* remove = presetMenu->addAction(tr("Delete"), m_presets, &PresetBox::deleteCurrent);
    connect(presetMenu, &QMenu::aboutToShow, this,
            [this, remove] { remove->setEnabled(m_presets->canDelete()); });
    QMenu* exportMenu = addMenu("export", tr("Export"));
    connect(exportMenu, &QMenu::aboutToShow, this, [this, exportMenu] { fillExportMenu(exportMenu); });

    setMinimumWidth(MovementPanel::sizeHint().width());
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(true);
    QFont narrower = font();
    narrower.setPointSizeF(QFontInfo(narrower).pointSizeF() * 0.9);
    m_tabs->tabBar()->setFont(narrower);
    addView(new AngleView(*m_settings), tr("Angles"));
    addView(new BulletView(*m_settings), tr("Bullet"));
    addView(new RouteView(*m_settings), tr("Route"));
    addView(new SpeedView(*m_settings), tr("Speed"));
    addView(new BudgetView(*m_settings), tr("Budget"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(m_tabs);
}

MovementPanel::~MovementPanel()
{
    // A field that loses focus on the way out still writes to the settings, so the views go first.
    delete m_tabs;
    QSettings().setValue(lastSettingsKey, m_settings->toMap());
}

void MovementPanel::addView(MovementView* view, const QString& tabText)
{
    m_tabs->setTabToolTip(m_tabs->addTab(view, tabText), view->title());
}

MovementView* MovementPanel::currentView() const
{
    return static_cast<MovementView*>(m_tabs->currentWidget());
}

void MovementPanel::showView(MovementView* view)
{
    m_tabs->setCurrentWidget(view);
}

void MovementPanel::savePreset()
{
    m_presets->saveAs(m_tabs->currentIndex());
}

void MovementPanel::offerExports()
{
    findChild<QPushButton*>("export")->showMenu();
}

void MovementPanel::fillExportMenu(QMenu* menu)
{
    const auto add = [&](const QString& text, const QString& name, const QString& kind, const QString& suffix,
                         const std::function<QByteArray()>& bytes) {
        menu->addAction(text, this, [=, this] { exportFile(name, kind, suffix, bytes); });
    };
    const MovementView* view = currentView();
    menu->clear();
    add(tr("View as PNG…"), view->title(), tr("PNG image"), "png", [view] { return viewAsPng(*view); });
    add(tr("View as PDF…"), view->title(), tr("PDF document"), "pdf", [view] { return viewAsPdf(*view); });
    menu->addSeparator();
    for (const CsvTable& table : view->tables()) {
        add(tr("%1 as CSV…").arg(table.name), table.name, tr("CSV table"), "csv", table.bytes);
    }
    menu->addSeparator();
    add(tr("Tables as C header…"), "movement_tables", tr("C header"), "h",
        [this] { return QByteArray::fromStdString(movement::cHeader(m_settings->mover().directions)); });
}

void MovementPanel::exportFile(const QString& name, const QString& kind, const QString& suffix,
                               const std::function<QByteArray()>& bytes)
{
    QFileDialog dialog(this, tr("Export"), m_exportFolder, QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().first();
    m_exportFolder = QFileInfo(path).path();
    try {
        writeFile(path, bytes());
    } catch (const FileError& error) {
        QMessageBox box(QMessageBox::Warning, tr("Export"), error.message(), QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace holdline
