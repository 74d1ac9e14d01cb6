#include "engine/formats/registry.h"

#include "engine/formats/native/native_format.h"

namespace holdline {

std::span<const Format> formats()
{
    static const std::vector<Format> all{
        describeNative(),
    };
    return all;
}

} // namespace holdline
