#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#define SKIP_WITHOUT_FILE_SIZE_LIMIT() static_cast<void>(0)
#else
#define SKIP_WITHOUT_FILE_SIZE_LIMIT() QSKIP("Skipped: this system cannot limit the size of files.")
#endif

namespace holdline::test {

/// While it lives, writing past this many bytes of any file fails, as on a full disk.
class FileSizeLimit {
public:
#ifdef Q_OS_UNIX
    explicit FileSizeLimit(qint64 bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit limit{static_cast<rlim_t>(bytes), m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    void (*m_handler)(int);
    rlimit m_usual{};
#else
    explicit FileSizeLimit(qint64 /*bytes*/) {}
#endif
};

} // namespace holdline::test
