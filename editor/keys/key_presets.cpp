#include "editor/keys/key_presets.h"

#include <QCoreApplication>

namespace holdline {

std::vector<KeyPreset> keyPresets()
{
    return {
        {"holdline", "Holdline"},
        {"mikumikuworld", "MikuMikuWorld", {}},
        {"arrowvortex", "ArrowVortex", {{"charts.previous", {{"F5"}}}}},
        {"dancerail3", "DanceRail3", {}, true},
    };
}

} // namespace holdline
