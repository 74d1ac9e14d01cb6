#pragma once

#include <QComboBox>

namespace holdline {

class MovementSettings;

/// Lists the built-in and the user's presets, and shows the one that the settings match.
class PresetBox : public QComboBox {
    Q_OBJECT

public:
    explicit PresetBox(MovementSettings& settings);

    /// Asks for a name, and keeps the settings under it along with the view that shows them.
    void saveAs(int view);
    void deleteCurrent();
    bool canDelete() const { return currentIndex() >= m_builtIn; }

signals:
    void viewWanted(int view);

private:
    void addPreset(const QString& name, int view, const QVariantMap& values);
    void showMatch();
    void store() const;

    MovementSettings& m_settings;
    int m_builtIn = 0;
};

} // namespace holdline
