#include "engine/files/file_error.h"

#include <QDir>

namespace holdline {

FileError::FileError(QString path, qint64 line, QString cause)
    : m_path(std::move(path)), m_line(line), m_cause(std::move(cause)), m_what(message().toUtf8())
{
}

QString FileError::message() const
{
    const QString place = m_line > 0 ? ':' + QString::number(m_line) : QString();
    return QDir::toNativeSeparators(m_path) + place + ": " + m_cause.simplified();
}

} // namespace holdline
