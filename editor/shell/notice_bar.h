#pragma once

#include <QMap>
#include <QWidget>

#include <functional>

namespace holdline {

struct Notice {
    QString text;
    QString button; ///< Optional. Pressing it dismisses the notice and calls `run`.
    std::function<void()> run;
};

/// Things that the user should know but need not answer now, in rows above the timeline.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the notice with the same id, which is also its row's object name.
    void post(const QString& id, const Notice& notice);
    void dismiss(const QString& id);
    /// Empty if no such notice is shown.
    QString textOf(const QString& id) const;

private:
    QMap<QString, QWidget*> m_rows;
};

} // namespace holdline
