#include "engine/files/file_io.h"
#include "engine/files/text.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace holdline;

class FileIoTest : public QObject {
    Q_OBJECT

private slots:
    void failingProducerKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("song");
        writeFile(path, "first");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, streamFile(path, [](const ByteSink& write) {
                                     write("half");
                                     throw std::runtime_error("failed");
                                 }));
        QCOMPARE(readFile(path), "first");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"song"});
    }

    void fullDiskKeepsTheOldFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("song");
        writeFile(path, "first");
        int refusals = 0;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit small{100, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            // The first size fails only when flushed, the second when written.
            for (const int size : {200, 200'000}) {
                try {
                    writeFile(path, QByteArray(size, 'x'));
                } catch (const FileError&) {
                    ++refusals;
                }
            }
        }
        QCOMPARE(refusals, 2);
        QCOMPARE(readFile(path), "first");
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    void oversizedFileIsRefused()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("song"), "12345");
        QVERIFY_THROWS_EXCEPTION(FileError, readFile(folder.filePath("song"), 4));
    }

    void textReadsTheSameInEveryEncoding()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QCOMPARE(decodeText(encode(QString("譜\r\na\rb\r\r\nc\n"))), QString("譜\na\nb\nc\n"));
        }
    }

    void numbersAreFiniteAndPlain()
    {
        QCOMPARE(parseNumber(u" 1.5e2 ").value_or(0), 150.0);
        QVERIFY(!parseNumber(u"nan") && !parseNumber(u"1,5") && !parseNumber(u""));
        QCOMPARE(formatNumber(1e-7), "0.0000001");
        QCOMPARE(formatNumber(-0.0), "0");
    }
};

HOLDLINE_TEST(FileIoTest)
#include "file_io_test.moc"
