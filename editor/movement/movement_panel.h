#pragma once

#include <QWidget>

class QMenu;
class QTabWidget;

namespace holdline {

class MovementSettings;
class MovementView;
class PresetBox;

/// The movement views, with their presets and exports. It needs no song.
class MovementPanel : public QWidget {
    Q_OBJECT

public:
    explicit MovementPanel(QWidget* parent = nullptr);
    ~MovementPanel() override;

    MovementSettings& settings() const { return *m_settings; }
    void addView(MovementView* view, const QString& tabText);
    MovementView* currentView() const;
    void showView(MovementView* view);

    void savePreset();
    void offerExports();

    QSize sizeHint() const override { return {360, 600}; }

private:
    void fillExportMenu(QMenu* menu);
    void exportFile(const QString& name, const QString& kind, const QString& suffix,
                    const std::function<QByteArray()>& bytes);

    MovementSettings* m_settings;
    PresetBox* m_presets = nullptr;
    QTabWidget* m_tabs;
    QString m_exportFolder;
};

} // namespace holdline
