#include "editor/commands/easing_names.h"

#include <QCoreApplication>

namespace holdline {
namespace {

struct EasingText {
    Q_DECLARE_TR_FUNCTIONS(EasingText)
};

} // namespace

std::vector<NamedEasing> easingFamilies()
{
    using enum Easing::Family;
    const auto power = [](float exponent) { return Easing{Power, Easing::Mode::In, exponent}; };
    return {{"quadratic", EasingText::tr("Quadratic"), power(2)},
            {"cubic", EasingText::tr("Cubic"), power(3)},
            {"quartic", EasingText::tr("Quartic"), power(4)},
            {"quintic", EasingText::tr("Quintic"), power(5)},
            {"sine", EasingText::tr("Sine"), {Sine}},
            {"exponential", EasingText::tr("Exponential"), {Exponential}},
            {"circular", EasingText::tr("Circular"), {Circular}},
            {"back", EasingText::tr("Back"), {Back}},
            {"elastic", EasingText::tr("Elastic"), {Elastic}},
            {"bounce", EasingText::tr("Bounce"), {Bounce}}};
}

std::vector<NamedEasing> easingModes()
{
    using enum Easing::Mode;
    return {{"in", EasingText::tr("Ease in"), Easing::quadratic(In)},
            {"out", EasingText::tr("Ease out"), Easing::quadratic(Out)},
            {"inOut", EasingText::tr("Ease in and out"), Easing::quadratic(InOut)},
            {"outIn", EasingText::tr("Ease out and in"), Easing::quadratic(OutIn)}};
}

} // namespace holdline
