#pragma once

#include "editor/movement/movement_settings.h"

#include <QWidget>

class QBoxLayout;
class QFormLayout;
class QLabel;
class QScrollArea;

namespace holdline {

class NumberField;
class Plot;

/// A table that a view can export.
struct CsvTable {
    QString name;
    std::function<QByteArray()> bytes;
};

QByteArray csvLine(const QStringList& cells);

inline QPointF toPoint(movement::Offset offset)
{
    return {static_cast<double>(offset.x), static_cast<double>(offset.y)};
}

/// One page of the movement panel: a sentence and plots, with their settings below or, given room, beside.
class MovementView : public QWidget {
    Q_OBJECT

public:
    MovementView(QString title, MovementSettings& settings);

    const QString& title() const { return m_title; }
    QString sentence() const;
    virtual std::vector<CsvTable> tables() const = 0;

    /// The part that an export shows.
    QWidget* results() const { return m_results; }
    /// The view's settings on one line, for an export.
    QString settingsCaption() const;

protected:
    /// Called only while the view shows.
    virtual void refresh() = 0;
    void invalidate();

    MovementSettings& settings() const { return m_settings; }
    void setSentence(const QString& sentence);

    /// Plots side by side where there is room, otherwise stacked. The names are for accessibility.
    std::vector<Plot*> addPlots(const QStringList& names, int leastHeight);
    void addResult(QWidget* widget, int stretch = 0);
    QLabel* addNote(const QString& name);

    void addSettings(const std::vector<Setting>& settings);
    void addField(const QString& label, QWidget* field);
    void addHeading(const QString& text);
    void addButtons(const QList<QWidget*>& buttons);
    void refuse(const QString& reason);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_title;
    MovementSettings& m_settings;
    QWidget* m_results;
    QScrollArea* m_controls;
    QFormLayout* m_form;
    QBoxLayout* m_split;
    QLabel* m_sentence;
    QLabel* m_refusal;
    std::vector<QBoxLayout*> m_plotRows;
    bool m_isStale = true;
};

} // namespace holdline
