#include "engine/files/text.h"
#include "engine/formats/registry.h"

#include <QFileInfo>

namespace holdline {
namespace {

constexpr qsizetype headBytes = 64 << 10;

template <class Predicate>
const Format* firstFormat(const Predicate& matches)
{
    const auto found = std::ranges::find_if(formats(), matches);
    return found == formats().end() ? nullptr : &*found;
}

} // namespace

const Format& nativeFormat()
{
    return formats().front();
}

const Format* findFormat(const QString& name)
{
    return firstFormat([&](const Format& format) { return format.name == name; });
}

const Format* formatOfSuffix(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return firstFormat([&](const Format& format) { return format.suffixes.contains(suffix); });
}

const Format* recogniseFormat(const QString& path, const QByteArray& bytes)
{
    const QString head = decodeText(bytes.left(headBytes));
    const Format* named = formatOfSuffix(path);
    if (named && named->recognises(head)) {
        return named;
    }
    const Format* recognised = firstFormat([&](const Format& format) { return format.recognises(head); });
    return recognised ? recognised : named;
}

} // namespace holdline
