#include "tests/support/program.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace holdline::test {

ProgramResult runProgram(const QStringList& arguments, [[maybe_unused]] qint64 memoryCap)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
#ifdef Q_OS_LINUX
    if (memoryCap > 0) {
        process.setChildProcessModifier([bytes = static_cast<rlim_t>(memoryCap)] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_AS, &limit);
        });
    }
#endif
    process.start(HOLDLINE_PROGRAM, arguments);
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace holdline::test
