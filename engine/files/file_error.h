#pragma once

#include <QString>

#include <exception>

namespace holdline {

/// Why a file could not be read or written, in words for the user.
class FileError : public std::exception {
public:
    /// `line` counts from 1; 0 means the file as a whole.
    FileError(QString path, qint64 line, QString cause);

    const QString& path() const { return m_path; }
    qint64 line() const { return m_line; }
    const QString& cause() const { return m_cause; }

    /// One line: "path:line: cause".
    QString message() const;
    const char* what() const noexcept override { return m_what.constData(); }

private:
    QString m_path;
    qint64 m_line;
    QString m_cause;
    QByteArray m_what;
};

} // namespace holdline
