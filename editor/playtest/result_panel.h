#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace holdline {

class PlayTest;
class Plot;
class Workspace;

/// The last play-test: its counts, its errors as a histogram and along the song, and the offset that they
/// suggest.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    ResultPanel(Workspace& workspace, PlayTest& test);

private:
    void showResult();
    void showSuggestion();
    std::optional<int> suggestedMs() const;
    QString countsText() const;

    PlayTest& m_test;
    QLabel* m_hint;
    QWidget* m_body;
    QLabel* m_counts;
    QLabel* m_timing;
    QPushButton* m_apply;
    Plot* m_histogram;
    Plot* m_alongSong;
};

} // namespace holdline
