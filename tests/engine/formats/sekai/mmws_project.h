#pragma once

#include <QByteArrayList>
#include <QtEndian>

#include <optional>

namespace holdline::test {

template <class Number>
QByteArray littleEndian(Number number)
{
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

inline QByteArray integers(std::initializer_list<qint32> numbers)
{
    QByteArray bytes;
    for (const qint32 number : numbers) {
        bytes += littleEndian(number);
    }
    return bytes;
}

inline QByteArray onlyIf(bool present, const QByteArray& bytes)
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

} // namespace holdline::test
