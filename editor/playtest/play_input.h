#pragma once

#include <QObject>
#include <QPointF>

#include <functional>

class QKeyEvent;
class QPointerEvent;

namespace holdline {

class PlayTest;

/// While a play-test is under way, takes a widget's keys, mouse and touches for it. Losing the focus pauses.
class PlayInput : public QObject {
    Q_OBJECT

public:
    /// `toField` turns a point of the widget into lanes across and lanes up.
    PlayInput(PlayTest& test, QWidget& surface, std::function<QPointF(QPointF)> toField);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    void takeControlKey(int key);
    void takePoints(const QPointerEvent& event, bool isMouse);

    PlayTest& m_test;
    std::function<QPointF(QPointF)> m_toField;
};

} // namespace holdline
