#include "engine/formats/registry.h"

namespace holdline {

std::span<const Format> formats()
{
    static const std::vector<Format> all{};
    return all;
}

} // namespace holdline
