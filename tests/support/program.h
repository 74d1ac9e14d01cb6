#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace holdline::test {

struct ProgramResult {
    int status = -1; ///< -1 if the program crashed or did not end.
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// Runs the built `holdline` with no display, as a script would. On Linux, `memoryCap` limits its address
/// space to that many bytes.
ProgramResult runProgram(const QStringList& arguments, qint64 memoryCap = 0);

} // namespace holdline::test
