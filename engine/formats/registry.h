#pragma once

#include "engine/formats/format.h"

namespace holdline {

/// The native format comes first.
std::span<const Format> formats();
const Format& nativeFormat();

/// These give null if there is none.
const Format* findFormat(const QString& name);
const Format* formatOfSuffix(const QString& path);

/// By content first; by name where several formats, or none, recognise the content.
const Format* recogniseFormat(const QString& path, const QByteArray& bytes);

} // namespace holdline
