#pragma once

#include "engine/files/file_io.h"
#include "engine/formats/format.h"

namespace holdline {

constexpr int nativeVersion = 1;

Format describeNative();

Loaded readNative(const Source& source);
/// Writes media paths as they stand.
void writeNative(const Song& song, const ByteSink& sink);

} // namespace holdline
