#pragma once

#include <QLabel>
#include <QTimer>

namespace holdline {

/// Plain text over the bottom of a widget for a few seconds. It takes no room and no clicks, and leaves the
/// status bar to the hint.
class PassingMessage : public QLabel {
public:
    explicit PassingMessage(QWidget& covered);

    /// An empty message takes the last one away.
    void say(const QString& message);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_lifetime;
};

} // namespace holdline
