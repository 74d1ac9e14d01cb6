#include "engine/checks/check.h"

namespace holdline {

// Each is defined in its own file under rules/.
extern const Check duplicateCheck, overlapCheck, damageCheck, brokenChainCheck, zeroLengthCheck, fingersCheck,
    offGridCheck, outsideAudioCheck, outsideFieldCheck, visibilityCheck;

std::span<const Check> checks()
{
    static const std::array all{
        duplicateCheck, overlapCheck, damageCheck,       brokenChainCheck,  zeroLengthCheck,
        fingersCheck,   offGridCheck, outsideAudioCheck, outsideFieldCheck, visibilityCheck,
    };
    return all;
}

} // namespace holdline
