#pragma once

#include "engine/chart/song.h"

#include <QGroupBox>

class QLabel;
class QPushButton;

namespace holdline {

class Workspace;

/// The song's title, artist and cover.
class SongForm : public QGroupBox {
    Q_OBJECT

public:
    explicit SongForm(Workspace& workspace);

private:
    QWidget* newField(const QString& name, const QString& editLabel, std::string SongInfo::*text);
    void chooseCover();
    void setCover(const QString& path);
    void showCover();

    Workspace& m_workspace;
    QLabel* m_cover;
    QPushButton* m_clear;
    std::optional<std::string> m_shownCover;
};

} // namespace holdline
