#include "engine/files/file_io.h"
#include "engine/formats/song_file.h"
#include "tests/engine/formats/lane_games/samples.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <clocale>

using namespace holdline;

namespace {

struct TextSample {
    QString suffix;
    QString text;
    /// What may be in either letter case.
    QString keywords;
};

std::vector<TextSample> textSamples()
{
    const auto file = [](const QString& name) {
        return QString::fromUtf8(readFile(test::sourcePath("tests/" + name)));
    };
    const QString tags = R"(^#\w+)";
    const QString keys = R"("\w+"(?=\s*:))";
    return {{"holdline", file("engine/formats/samples/version-1.holdline"), keys},
            {"txt", file("samples/rails.txt"), tags},
            {"sus", file("samples/sekai.sus"), tags},
            {"sus", file("samples/ched.sus"), tags},
            {"usc", file("samples/slides.usc"), keys},
            {"osu", test::osuSample, R"(^(osu file format v|\[\w+\]|\w+:))"},
            {"ssc", test::sscSample, tags},
            {"sm", test::smSample, tags},
            {"mc", test::malodySample, keys}};
}

QString withKeywordsRecased(const TextSample& sample, bool toUpper)
{
    QString text = sample.text;
    const QRegularExpression keywords(sample.keywords, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : keywords.globalMatch(sample.text)) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     toUpper ? match.captured().toUpper() : match.captured().toLower());
    }
    return text;
}

std::map<QString, QByteArray> resavings(const TextSample& sample)
{
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(sample.text);
    };
    const auto withLineEnds = [&](const char* end) {
        return QString(sample.text).replace('\n', end).toUtf8();
    };
    std::map<QString, QByteArray> files{{"as it is", sample.text.toUtf8()},
                                        {"BOM", encoded(QStringConverter::Utf8)},
                                        {"UTF-16 LE", encoded(QStringConverter::Utf16LE)},
                                        {"UTF-16 BE", encoded(QStringConverter::Utf16BE)},
                                        {"CRLF", withLineEnds("\r\n")},
                                        {"CR", withLineEnds("\r")},
                                        {"no last line end", sample.text.trimmed().toUtf8()},
                                        {"stray spaces", "  " + withLineEnds(" \t\n  ")},
                                        {"blank lines", "\n\n" + withLineEnds("\n\n \n")}};
    files["upper case"] = withKeywordsRecased(sample, true).toUtf8();
    files["lower case"] = withKeywordsRecased(sample, false).toUtf8();
    files["title above"] = "My chart, second draft\n\n" + sample.text.toUtf8();
    return files;
}

/// The extras of a song or a chart keep headers as they were spelled, and so may differ.
Song withoutHeaders(Song song)
{
    song.info.extras = {};
    for (Chart& chart : song.charts) {
        ChartInfo info = chart.info();
        info.extras = {};
        chart.setInfo(std::move(info));
    }
    return song;
}

} // namespace

class ResavedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsTheCleanFile_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("resaved");
        int number = 0;
        for (const TextSample& sample : textSamples()) {
            ++number;
            for (const auto& [how, bytes] : resavings(sample)) {
                QTest::addRow("%d %s, %s", number, qPrintable(sample.suffix), qPrintable(how))
                    << sample.suffix << sample.text.toUtf8() << bytes;
            }
        }
    }

    /// Each is also read under a locale with a decimal comma, from an odd path, by its suffix and without.
    void readsAsTheCleanFile()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, resaved);
        const QTemporaryDir top;
        const QDir folder(top.filePath("曲 é [1] %1 #&'.d"));
        QVERIFY(folder.mkpath("."));
        const Loaded expected = loadSong(Source{folder.filePath("a." + suffix), clean});
        QVERIFY(!expected.song.charts[0].notes().empty());

        const QByteArray numeric = std::setlocale(LC_NUMERIC, nullptr);
        const auto restore = qScopeGuard([&numeric, before = QLocale()] {
            QLocale::setDefault(before);
            std::setlocale(LC_NUMERIC, numeric);
        });
        QLocale::setDefault(QLocale(QLocale::German));
        // Only where the system has it; Qt's own locale always applies.
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        for (const QString& name : QStringList{"-譜 %2.v2." + suffix.toUpper(), "no suffix"}) {
            writeFile(folder.filePath(name), resaved);
            const Loaded loaded = loadSong(folder.filePath(name));
            QCOMPARE(loaded.format->name, expected.format->name);
            QCOMPARE(loaded.dialect, expected.dialect);
            QCOMPARE(loaded.warnings.size(), expected.warnings.size());
            QVERIFY(withoutHeaders(loaded.song) == withoutHeaders(expected.song));
        }
    }
};

HOLDLINE_TEST(ResavedFilesTest)
#include "resaved_files_test.moc"
