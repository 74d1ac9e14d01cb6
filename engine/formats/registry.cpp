#include "engine/formats/registry.h"

#include "engine/formats/dancerail3/dancerail3_format.h"
#include "engine/formats/malody/malody_format.h"
#include "engine/formats/mmws/mmws_format.h"
#include "engine/formats/native/native_format.h"
#include "engine/formats/osu/osu_format.h"
#include "engine/formats/stepmania/stepmania_format.h"
#include "engine/formats/sus/sus_format.h"
#include "engine/formats/usc/usc_format.h"

namespace holdline {

std::span<const Format> formats()
{
    static const std::vector<Format> all{
        describeNative(), describeDanceRail3(), describeSus(), describeUsc(),    describeMmws(),
        describeOsu(),    describeSsc(),        describeSm(),  describeMalody(),
    };
    return all;
}

} // namespace holdline
