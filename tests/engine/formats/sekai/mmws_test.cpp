#include "engine/files/file_io.h"
#include "engine/formats/song_file.h"
#include "tests/engine/formats/sekai/sekai_support.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <climits>

using namespace holdline;
using namespace holdline::test;

namespace {

template <class Number>
QByteArray littleEndian(Number number)
{
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

QByteArray integers(std::initializer_list<qint32> numbers)
{
    QByteArray bytes;
    for (const qint32 number : numbers) {
        bytes += littleEndian(number);
    }
    return bytes;
}

QByteArray onlyIf(bool present, const QByteArray& bytes)
{
    return present ? bytes : QByteArray();
}

/// One small project, in the layout of any version.
struct Project {
    int v = 4, c = 0, u = 0;
    bool trailingDummy = false;

    QByteArray note(int tick, int lane, int flags, std::optional<int> flick, int type = 0, int ease = 0) const
    {
        const QByteArray place =
            c >= 6 ? littleEndian<float>(lane) + littleEndian(2.0F) : integers({lane, 2});
        if (u >= 3) {
            return integers({tick}) + place + integers({0, 1, type, flags, flick.value_or(0), ease}) +
                   littleEndian(1.0F);
        }
        return integers({tick}) + place + onlyIf(c >= 4, integers({1})) +
               onlyIf(flick.has_value(), integers({flick.value_or(0)})) + integers({flags}) +
               onlyIf(trailingDummy, integers({0}));
    }

    QByteArray holds() const
    {
        if (u >= 3) {
            return integers({1, 1}) + note(0, 0, 1, 0, 0, 1) + integers({0, 2, 0, 1}) +
                   note(480, 9, 8, 0, 1) + note(960, 4, 1, 1) + integers({0});
        }
        return integers({1}) + onlyIf(v >= 4, integers({0})) + note(0, 0, 1, {}) + integers({1}) +
               onlyIf(c >= 2, integers({0})) + onlyIf(c >= 3, integers({2})) + integers({1}) +
               note(480, 9, 0, {}) + integers({2, 0}) + note(960, 4, 1, 1);
    }

    QByteArray events() const
    {
        const QByteArray speed = integers({1, 480}) + littleEndian(0.1F) + onlyIf(c >= 4, integers({1})) +
                                 onlyIf(u >= 2, integers({0, 1}));
        return integers({2, 2, 6, 8, 0, 3, 4, 1, 0}) + littleEndian(170.0F) + onlyIf(v >= 3, speed) +
               onlyIf(v >= 2, integers({1, 960}) + onlyIf(u >= 3, integers({0, 1})) + integers({-1, 1440}));
    }

    QByteArray bytes(const QByteArray& holdSection = {}) const
    {
        const auto text = [](const char* words) { return QByteArray(words) + '\0'; };
        const QByteArray forcedSpeed = onlyIf(u >= 4, integers({0}));
        QList<QByteArray> sections{text("Title") + text("Charter") + text("Artist") +
                                       text("C:\\Songs\\Song.wav") + littleEndian(-1498.0F) +
                                       onlyIf(v >= 2, text("jacket.png")) + onlyIf(c >= 1, integers({3})) +
                                       onlyIf(u >= 3, integers({1, 1000})),
                                   events(),
                                   integers({u >= 3 ? 3 : 2}) + note(960, -1, 2, 3) + note(1440, 5, 0, 0) +
                                       onlyIf(u >= 3, note(240, 3, 0, 0, 2)),
                                   holdSection.isEmpty() ? holds() : holdSection,
                                   u >= 3 ? integers({0}) : integers({1}) + note(240, 3, 1, 1),
                                   integers({2}) + text("base") + forcedSpeed + text("slow") + forcedSpeed,
                                   integers({1}) + text("Chorus") + integers({1920})};
        sections.resize(4 + (c >= 1) + (c >= 4) + (c >= 5));
        QByteArray file = u > 0   ? text("UCMMWS") + integers({u})
                          : c > 0 ? text("CCMMWS") + littleEndian<quint16>(v) + littleEndian<quint16>(c)
                                  : text("MMWS") + integers({v});
        qint32 address = file.size() + 4 * sections.size();
        for (const QByteArray& section : sections) {
            file += onlyIf(v >= 3, integers({address}));
            address += section.size();
        }
        return file + sections.join();
    }
};

} // namespace

class MmwsTest : public QObject {
    Q_OBJECT

private slots:
    void corpusMatchesAlsoThroughUsc_data() { addCorpusRows("mmws"); }
    void corpusMatchesAlsoThroughUsc()
    {
        QFETCH(const QString, path);
        const Song song = loadSong(path).song;
        QCOMPARE(differenceFromExpected(song, path), "");
        const Song again = throughFile(convertedTo("usc", throughNative(song)));
        QCOMPARE(differenceFromExpected(again, path), "");
        QCOMPARE(outlineOf(again.charts[0]), outlineOf(song.charts[0]));
    }

    void everyVersionIsRead()
    {
        for (const Project& project : std::vector<Project>{{1},
                                                           {2},
                                                           {3},
                                                           {4},
                                                           {4, 1},
                                                           {4, 2},
                                                           {4, 3},
                                                           {4, 4},
                                                           {4, 5},
                                                           {4, 6},
                                                           {4, 6, 0, true},
                                                           {4, 6, 1},
                                                           {4, 6, 2},
                                                           {4, 6, 3},
                                                           {4, 6, 4}}) {
            const Loaded loaded = loadBytes("misnamed.sus", project.bytes());
            QCOMPARE(loaded.warnings, QStringList());
            const Chart& chart = loaded.song.charts[0];
            const QString layer = project.c >= 4 ? " g1" : "";
            QCOMPARE(
                outlineOf(chart).join('|'),
                QString("critical-slide-start 0 0+2%1 > critical-slide-tick 1 1+2 critical-slide rides%1 > "
                        "critical-flick-up-end 2 4+2 in%1|" +
                        onlyIf(project.c >= 1, "damage 0.5 3+2%1|") +
                        "tap 3 5+2%1|trace-flick-right 2 -1+2%1")
                    .arg(layer));
            QCOMPARE(eventsOf(chart).join('|'),
                     QString("0: bpm 170|0: 3/4|" +
                             onlyIf(project.v >= 3, QByteArray(project.c >= 4 ? "1: g1" : "1: g0") +
                                                        (project.u >= 2 ? " ramp 0.1|" : " speed 0.1|")) +
                             onlyIf(project.v >= 2, "2: #skill|3: #feverStart|") +
                             onlyIf(project.c >= 5, "4: Chorus|") + "6: 6/8"));
            QVERIFY(std::abs(chart.timeAt(oneBeat * 2).value - 2.2039) < 0.0001);
            QCOMPARE(chart.info().groups.back().name, project.c >= 4 ? "slow" : "");
            QCOMPARE(chart.info().charter + loaded.song.info.artist, "CharterArtist");
            QCOMPARE(loaded.song.info.cover.ends_with("jacket.png"), project.v >= 2);
        }
    }

    void audioIsFoundBesideTheProject()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("song.wav"), "");
        const Song song = loadBytes(folder.filePath("a.mmws"), Project().bytes()).song;
        QCOMPARE(song.info.audio, folder.filePath("song.wav").toStdString());
    }

    void restyledHoldsAreSplitForUsc()
    {
        const Project project{4, 6, 4};
        const QByteArray hold = integers({1, 0}) + project.note(0, 0, 16, 0) + integers({2, 0, 0, 1}) +
                                project.note(480, 1, 0, 0, 1) + project.note(960, 2, 16, 0) +
                                integers({1, 1, 4, 3, 0});
        const Song song = loadBytes("a.unchmmws", project.bytes(hold)).song;
        QCOMPARE(outlineOf(song.charts[0]).filter(">"),
                 QStringList{
                     "hidden-start 0 0+2 g1 > slide-tick 1 1+2 slide g1 > guide-end 2 2+2 guide-blue-in g1"});
        const Converted converted = convertedTo("usc", song);
        QVERIFY(describeLosses(converted).contains("Chains split where their style changes: 1"));
        QCOMPARE(outlineOf(throughFile(converted).charts[0]).filter(">"),
                 (QStringList{"guide-start 1 1+2 g1 > guide-end 2 2+2 guide-blue-in g1",
                              "hidden-start 0 0+2 g1 > slide-end 1 1+2 slide g1"}));
    }

    void badFilesAreRefusedWithTheirCause()
    {
        const QByteArray whole = Project{4, 6, 4}.bytes();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(errorOf("a.mmws", whole.left(size)).contains("Byte "));
        }
        QVERIFY(errorOf("a.mmws", Project{5}.bytes()).contains("version"));
        QVERIFY(errorOf("a.mmws", Project{4, 7}.bytes()).contains("version"));
        QVERIFY(errorOf("a", QByteArray("MCHMMWS\0\1", 9)).contains("Monchi"));
        QVERIFY(errorOf("a.mmws", Project().bytes(integers({INT_MAX}))).contains("does not fit"));
    }

    void damagedFilesAreReadOrRefused()
    {
        for (const Project& project : std::vector<Project>{{2}, {4, 6}, {4, 6, 4}}) {
            QCOMPARE(survivesDamage("a.mmws", project.bytes(), QByteArrayView("\0\1\2\4\x10\x7f\x80\xff", 8)),
                     "");
        }
    }
};

HOLDLINE_TEST(MmwsTest)
#include "mmws_test.moc"
