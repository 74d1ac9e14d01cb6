#include "engine/edit/draft.h"
#include "engine/files/file_io.h"
#include "engine/files/gzip.h"
#include "tests/engine/formats/sekai/sekai_support.h"
#include "tests/support/paths.h"
#include "tests/support/test_registry.h"
#include "tests/support/wild_chart.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace holdline;

class SonolusTest : public QObject {
    Q_OBJECT

    /// From lines such as "a=AnchorNote #BEAT=1 next>b", after an Initialization, 120 BPM and a group "g".
    static QByteArray levelWith(const QStringList& lines)
    {
        QJsonArray entities;
        for (const QString& line :
             QStringList{"Initialization", "#BPM_CHANGE #BEAT=0 #BPM=120", "g=#TIMESCALE_GROUP"} + lines) {
            QStringList words = line.split(' ');
            const QString first = words.takeFirst();
            if (first.endsWith("Note") || first.endsWith("#TIMESCALE_CHANGE")) {
                words << "#TIMESCALE_GROUP>g";
            }
            QJsonArray data;
            for (const QString& word : std::as_const(words)) {
                data.append(word.contains('>') ? QJsonObject{{"name", word.section('>', 0, 0)},
                                                             {"ref", word.section('>', 1)}}
                                               : QJsonObject{{"name", word.section('=', 0, 0)},
                                                             {"value", word.section('=', 1).toDouble()}});
            }
            entities.append(QJsonObject{
                {"name", first.section('=', 0, -2)}, {"archetype", first.section('=', -1)}, {"data", data}});
        }
        return QJsonDocument(QJsonObject{{"bgmOffset", 0}, {"entities", entities}}).toJson();
    }

    static Song songOf(const QByteArray& bytes) { return test::loadBytes("level", bytes).song; }
    static QByteArray sample() { return readFile(test::sourcePath("tests/samples/stages.json")); }
    static QByteArray written(const Song& song, const QString& dialect = {})
    {
        return test::bytesOf(test::convertedTo("sonolus", song, dialect));
    }

    /// What the engine does not read, and writers fill in as they like.
    static void dropIdleFields(const QString& archetype, QVariantMap& fields)
    {
        QStringList idle;
        if (archetype.startsWith("Transient")) {
            idle = fields.keys().filter(QRegularExpression("^(?!#BEAT|attach)"));
        } else if (fields.value("isAttached").toBool()) {
            idle << "lane"
                 << "size"
                 << "connectorEase";
        }
        idle << (archetype.contains("Flick") ? "" : "direction")
             << (fields.contains("next") ? "activeHead" : "");
        for (const QString& name : std::as_const(idle)) {
            fields.remove(name);
        }
    }

    /// One sorted line for each entity. A reference shows as its target's archetype and beat.
    static QStringList entitiesOf(const QByteArray& bytes)
    {
        const QJsonArray entities =
            QJsonDocument::fromJson(isGzipped(bytes) ? gunzipped({}, bytes, maxFileBytes) : bytes)["entities"]
                .toArray();
        const auto spelled = [](double number) {
            return QString::number(std::round(number * 1e6) / 1e6 + 0.0, 'g', 12);
        };
        std::vector<std::pair<QString, QVariantMap>> parsed;
        QHash<QString, QString> targets;
        QSet<QString> guides;
        int groups = 0;
        for (const QJsonValue entity : entities) {
            auto& [archetype, fields] = parsed.emplace_back(entity["archetype"].toString(), QVariantMap());
            for (const QJsonValue field : entity["data"].toArray()) {
                fields[field["name"].toString()] =
                    field[field["ref"].isString() ? "ref" : "value"].toVariant();
            }
            dropIdleFields(archetype, fields);
            const bool isGroup = archetype == "#TIMESCALE_GROUP";
            targets[entity["name"].toString()] =
                archetype + '@' + spelled(isGroup ? groups++ : fields.value("#BEAT").toDouble()) +
                (fields.contains("lane") ? ',' + spelled(fields["lane"].toDouble()) : QString());
            guides.insert(fields.value("segmentKind").toInt() > 100 ? entity["name"].toString() : "-");
        }
        QStringList lines;
        for (auto& [archetype, fields] : parsed) {
            QString line = archetype;
            for (const QString& name : fields.keys()) {
                const QString ref = fields[name].toString();
                if (!name.startsWith("active") || !guides.contains(fields.value("segmentHead").toString())) {
                    line += ' ' + name + '=' +
                            (fields[name].typeId() == QMetaType::QString ? targets.value(ref, ref)
                                                                         : spelled(fields[name].toDouble()));
                }
            }
            lines << line;
        }
        lines.sort();
        return lines;
    }

    /// Each of the first's lines has all its words in one of the second's.
    static QString firstMissing(const QByteArray& wanted, const QByteArray& found)
    {
        const QStringList lines = entitiesOf(found);
        for (const QString& line : entitiesOf(wanted)) {
            const QStringList words = line.split(' ');
            if (std::ranges::none_of(lines, [&](const QString& other) {
                    return std::ranges::all_of(
                        words, [&](const QString& word) { return other.split(' ').contains(word); });
                })) {
                return line;
            }
        }
        return {};
    }

    static QStringList without(const QStringList& lines, const QStringList& others)
    {
        QStringList rest;
        std::ranges::set_difference(lines, others, std::back_inserter(rest));
        return rest;
    }

private slots:
    void agreesWithAnotherConverter_data() { test::addCorpusRows("usc"); }

    void agreesWithAnotherConverter()
    {
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, path);
        const QByteArray theirs =
            readFile(test::sharedPath("corpus/sonolus/" + QFileInfo(path).baseName() + ".json.gz"));
        const Song usc = test::loadBytes(path, readFile(path)).song;
        const Song level = songOf(theirs);
        // It rounds beats to six decimals, which moves attached notes by less than that.
        const auto outline = [](const Song& song) {
            return test::outlineOf(song.charts[0])
                .replaceInStrings(QRegularExpression(R"(\S+\+\S+(?=( \S*slide)? rides))"), "")
                .replaceInStrings("critical-hidden", "hidden");
        };
        QStringList read = outline(level), wanted = outline(usc);
        read.sort();
        wanted.sort();
        QCOMPARE(read, wanted);
        QCOMPARE(test::eventsOf(level.charts[0]), test::eventsOf(usc.charts[0]));
        QCOMPARE(level.charts[0].info().offset.value, usc.charts[0].info().offset.value);

        const QStringList ours = entitiesOf(written(usc));
        const QStringList others = entitiesOf(theirs);
        QCOMPARE(without(ours, others), QStringList());
        // It also joins notes that are 1/240 of a beat apart.
        const QStringList extra = without(others, ours);
        QCOMPARE(extra.size(), path.endsWith("merge-merged.usc") ? 3 : 0);
        QCOMPARE(extra.filter(QRegularExpression(R"(^SimLine left=\w+@([\d.]+),\S+ right=\w+@(?!\1,))")),
                 extra);
    }

    void everyArchetypeComesBack()
    {
        QStringList archetypes{"Anchor", "Damage"};
        for (const QString colour : {"Normal", "Critical"}) {
            archetypes << colour + "Tick";
            for (const QString gesture : {"Tap", "Flick", "Trace", "TraceFlick", "Release"}) {
                archetypes << colour + gesture << colour + "Head" + gesture << colour + "Tail" + gesture;
            }
        }
        int count = 0;
        for (const QString& archetype :
             archetypes + QStringList(archetypes).replaceInStrings(QRegularExpression("^"), "Fake")) {
            const QString note =
                archetype + QString("Note lane=1 size=2 direction=%1 #BEAT=").arg(count++ % 6);
            const int kind = std::array{1, 2, 3, 51, 52, 53, 101, 108, 0}[count % 9];
            const QByteArray level =
                levelWith({note + '0', note + QString("1 next>a segmentKind=%1").arg(kind),
                           "a=" + note + "2 next>b", "b=" + note + '3'});
            const Song song = songOf(level);
            const NoteKind& read = song.charts[0].profile().kindOf(*song.charts[0].notes().begin());
            QCOMPARE(read.judged, !archetype.contains("Fake") && !archetype.contains("Anchor"));
            QCOMPARE(read.critical, archetype.contains("Critical"));
            QCOMPARE(read.shape == Shape::Thin, archetype.contains("Trace"));
            QCOMPARE(firstMissing(level, written(song)), "");
        }
    }

    void whatTheEditorDoesNotUseComesThroughEdits()
    {
        Song song = test::throughNative(songOf(sample()));
        QCOMPARE(test::outlineOf(song.charts[0]),
                 QStringList({"dummy-critical-trace-flick-down-left 1 2+2",
                              "dummy-tap 4 9+2 > dummy-tap 6 9+2 dummy-slide",
                              "flick-left 4 3+2 > bend 5 3+2 slide > slide-end 5 7+2 > bend 6 5+2 "
                              "damage-slide in > guide-end 7 5+2 guide-blue-out"}));
        Draft draft(song, 0);
        draft.add(Note{.tick = oneBeat * 9, .x = 5, .width = 2});
        apply(song, draft.finish("Add"));
        QCOMPARE(test::describeLosses(test::convertedTo("sonolus", song)), "");
        const QByteArray level = written(song);
        QVERIFY(isGzipped(level));
        QCOMPARE(firstMissing(sample(), level), "");
        const QStringList lines = entitiesOf(level);
        QCOMPARE(lines.filter("NormalTapNote #BEAT=9").filter("stage=Stage").size(), 1);
        QCOMPARE(lines.filter(QRegularExpression("^(Transient|Sim)"))
                     .replaceInStrings(QRegularExpression(" attach.*"), ""),
                 QStringList({"SimLine left=NormalHeadFlickNote@4,-2 right=FakeNormalHeadTapNote@4,4",
                              "TransientHiddenDamageTickNote #BEAT=5.5",
                              "TransientHiddenDamageTickNote #BEAT=6", "TransientHiddenTickNote #BEAT=4.5"}));
        QCOMPARE(written(songOf(level)), level);

        // A note before beat 0 moves everything by a bar, the camera too.
        song.charts[0].put({.tick = -oneBeat});
        QCOMPARE(entitiesOf(written(song)).filter("CameraChange #BEAT=12 zoom=2").size(), 1);
    }

    void aSkipScrollsAtOnceInEveryFormat()
    {
        const Song song = songOf(sample());
        // Half a second at speed 1, a second that ramps to 2, and four beats.
        for (const Song& each : {song, test::throughFile(test::convertedTo("usc", song))}) {
            QVERIFY(std::abs(each.charts[0].timing().curve(0).at(oneBeat * 3).value - (0.5 + 1.5 + 2)) <
                    0.01);
            QVERIFY(std::abs(each.charts[0].timing().curve(0).at(oneBeat * 299 / 100).value - 2) < 0.02);
        }
    }

    void newerEasingsAreWrittenOnlyByChoice()
    {
        for (int ease = 0; ease <= 41; ++ease) {
            const QByteArray level = levelWith(
                {QString("NormalHeadTapNote #BEAT=0 lane=-3 size=1 segmentKind=12 connectorEase=%1 next>a")
                     .arg(ease),
                 "a=NormalTickNote #BEAT=1 lane=0 size=1 isAttached=1 next>b",
                 "b=NormalTailReleaseNote #BEAT=4 lane=3 size=1",
                 QString("#TIMESCALE_CHANGE #BEAT=1 #TIMESCALE=1 #TIMESCALE_EASE=%1 next>t").arg(ease),
                 "t=#TIMESCALE_CHANGE #BEAT=3 #TIMESCALE=3 #TIMESCALE_SKIP=-2"});
            const Song song = songOf(level);
            const QByteArray extended = written(song, "extended");
            QCOMPARE(firstMissing(level, extended), "");
            QCOMPARE(entitiesOf(extended)
                         .filter(QRegularExpression(R"(^(#TIMESCALE_CHANGE|Normal|Anchor))"))
                         .size(),
                     5);
            const QStringList standard = entitiesOf(written(song));
            QCOMPARE(standard.filter(QRegularExpression(
                         R"(connectorEase=([6-9]|\d\d)|EASE=([2-9]|\d\d)|Kind=12|revision)")),
                     QStringList());
            if (ease == 10) {
                // Cubic in: a 64th of the way after a quarter, and a quarter of the gain on average.
                const Chart& chart = song.charts[0];
                QCOMPARE(chart.notesFrom(oneBeat)->x, 2 + 6.0 / 64);
                QVERIFY(std::abs(chart.timing().curve(0).at(oneBeat * 3).value - (0.5 + 1.5 - 1)) < 0.01);
            }
        }
    }

    void aChangedStepOrSkipIsWrittenAsItLooks()
    {
        Song song = songOf(sample());
        Chart& chart = song.charts[0];
        std::vector<Event> events(chart.events().begin(), chart.events().end());
        events.back().tick += oneBeat;
        chart.setEvents(events);
        Note head = *chart.notesFrom(oneBeat * 4);
        head.x -= 1;
        chart.put(head);
        const Chart again = songOf(written(song)).charts[0];
        QCOMPARE(test::outlineOf(again), test::outlineOf(chart));
        QCOMPARE(test::eventsOf(again), test::eventsOf(chart));
    }

    void resavedTextReadsAlike()
    {
        const QStringList clean = entitiesOf(written(songOf(sample())));
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(sample()));
        for (const QByteArray& bytes :
             QByteArrayList{"\xef\xbb\xbf" + sample(), sample().replace("\n", " \r\n\r\n"), utf16,
                            "My chart\n" + sample(), sample().replace("\"archetype\"", "\"ARCHETYPE\""),
                            gzipped(sample())}) {
            QCOMPARE(entitiesOf(written(test::loadBytes("chart.usc", bytes).song)), clean);
        }
    }

    void badInputNamesTheEntity()
    {
        const QString tap = "NormalTapNote #BEAT=1 lane=0 size=1";
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"a=" + tap + " next>a"}, R"(entities[3] (NormalTapNote "a"): "next" leads in a ring)"},
            {{tap + " next>a", "a=" + tap + " next>b", "b=" + tap + " next>a"}, "ring"},
            {{"a=CameraChange next>b", "b=CameraChange next>a"},
             R"((CameraChange "a"): "next" leads in a ring)"},
            {{"a=" + tap + " isAttached=1 attachHead>a"}, R"("attachHead" leads in a ring)"},
            {{tap + " next>a", tap + " next>a", "a=" + tap}, "entities[4] (NormalTapNote): Another entity"},
            {{tap + " next>x"}, R"("next" refers to "x", which no entity)"},
            {{tap + " next>a", "a=" + tap, "a=" + tap}, "several"},
            {{tap + " next>g"}, "wrong kind of entity"},
            {{"NormalTapNote #BEAT=1 size=1"}, R"(entities[3] (NormalTapNote): "lane" must be a number)"},
            {{tap + " connectorEase=42"}, R"("connectorEase" cannot be 42)"},
            {{tap + " segmentKind=7 next>a", "a=" + tap}, R"("segmentKind" cannot be 7)"},
            {{"#BPM_CHANGE #BEAT=1 #BPM=0"}, "entities[3] (#BPM_CHANGE): A tempo"},
            {{"NormalTapNote #BEAT=1e30 lane=0 size=1"}, "entities[3] (NormalTapNote): Times"},
            {{"NormalSlideConnector"}, "another engine"}};
        for (const auto& [lines, wanted] : cases) {
            const QString error = test::errorOf("level", levelWith(lines));
            QVERIFY2(error.contains(wanted), qPrintable(wanted + " | " + error));
        }
        QVERIFY(test::errorOf("level", gzipped(sample()).chopped(9)).contains("cut short"));
    }

    void oddEntitiesCostOnlyThemselves()
    {
        const Loaded loaded = test::loadBytes(
            "level", levelWith({"NormalTapNote #BEAT=1 lane=0 size=1", "NormalTapNote #BEAT=2 size=1",
                                "#BPM_CHANGE #BEAT=1 #BPM=0"}));
        QCOMPARE(loaded.song.charts[0].notes().size(), 1U);
        QCOMPARE(loaded.warnings.filter("left out").size(), 2);
    }

    void aKeptEntityOutlivesTheNoteThatItHangsOn()
    {
        Song song =
            songOf(levelWith({"a=NormalTapNote #BEAT=1 lane=0 size=1", "NormalTapNote #BEAT=2 lane=0 size=1",
                              "Sparkle isAttached=1 attachHead>a"}));
        QCOMPARE(entitiesOf(written(song)).filter("Sparkle").filter("attachHead").size(), 1);
        QVERIFY(test::convertedTo("sonolus", song).losses.empty());
        Draft draft(song, 0);
        draft.remove(song.charts[0].notes().begin()->id);
        apply(song, draft.finish("Delete"));
        QCOMPARE(songOf(written(song)).charts[0].notes().size(), 1U);
        QCOMPARE(entitiesOf(written(song)).filter("Sparkle").size(), 1);
        const std::vector<Loss> losses = test::convertedTo("sonolus", song).losses;
        QCOMPARE(losses.size(), 1U);
        QCOMPARE(losses[0].what, "Links from kept entities to missing notes");
        QCOMPARE(losses[0].count, 1U);
    }

    void limitsAreRefused()
    {
        QVERIFY(
            test::errorOf("level", gzipped(QByteArray((200 << 20) + 1, ' '))).contains("more than 200 MB"));
        QVERIFY(test::errorOf("level",
                              R"({"entities":[)" + QByteArray(R"({"archetype":"A"},)").repeated(1'000'001))
                    .contains("1,000,000 entities"));
        QVERIFY(
            test::errorOf("level", R"({"entities":[],"x":)" + QByteArray(100'000, '[')).contains("nested"));
        const Song endless =
            songOf(levelWith({"#BPM_CHANGE #BEAT=1 #BPM=1e9", "AnchorNote #BEAT=1 lane=0 size=1 next>a",
                              "a=AnchorNote #BEAT=1e9 lane=0 size=1"}));
        QVERIFY_THROWS_EXCEPTION(Refusal, written(endless));
    }

    void damagedFilesAreRefusedOrRead()
    {
        QCOMPARE(test::survivesDamage("level.gz", sample(), "0123456789-.abdfg"), "");
    }

    void projectsAreWrittenAsTheyWereRead_data() { test::addCorpusRows("mmws"); }

    void projectsAreWrittenAsTheyWereRead()
    {
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, path);
        const Song song = test::loadBytes(path, readFile(path)).song;
        const Converted converted = test::convertedTo(qPrintable(QFileInfo(path).suffix()), song);
        QCOMPARE(test::describeLosses(converted), "");
        QCOMPARE(test::bytesOf(converted).left(4), readFile(path).left(4));
        const Song again = test::throughFile(converted);
        QCOMPARE(test::outlineOf(again.charts[0]), test::outlineOf(song.charts[0]));
        QCOMPARE(test::eventsOf(again.charts[0]), test::eventsOf(song.charts[0]));
        QVERIFY(again.charts[0].info() == song.charts[0].info());
        QCOMPARE(again.info.title + again.info.artist, song.info.title + song.info.artist);
    }

    void aProjectHoldsWhatWasConverted()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Song song =
                seed == 0 ? songOf(sample()) : Song{.charts = {test::WildCharts(seed).chart(40)}};
            for (const char* format : {"mmws", "ccmmws"}) {
                const Converted converted = test::convertedTo(format, song);
                const auto kindsOf = [](const Song& each) {
                    return test::outlineOf(each.charts[0])
                        .replaceInStrings(QRegularExpression(R"( \S+\+\S+|critical-(?=hidden))"), "");
                };
                QStringList read = kindsOf(test::throughFile(converted)), wanted = kindsOf(converted.song);
                read.sort();
                wanted.sort();
                QCOMPARE(read, wanted);
            }
        }
    }
};

HOLDLINE_TEST(SonolusTest)
#include "sonolus_test.moc"
