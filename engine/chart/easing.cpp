#include "engine/chart/easing.h"

#include <cmath>
#include <numbers>

namespace holdline {
namespace {

/// Parabolic hops, each half as long as the one after it, the last cut at its top.
double bounceIn(double u)
{
    const double position = u * 11;
    for (const double length : {1.0, 2.0, 4.0, 8.0}) {
        const double along = position - (length - 1);
        if (along <= length) {
            return along * (length - along) / 16;
        }
    }
    return 1;
}

double easeIn(const Easing& easing, double u)
{
    using std::numbers::pi;
    const auto exponential = [u] { return (std::exp2(10 * u) - 1) / 1023; };
    switch (easing.family) {
    case Easing::Family::Linear:
        return u;
    case Easing::Family::Power:
        // Squares are by far the commonest, and pow() shows in the frame times.
        return easing.power == 2 ? u * u : std::pow(u, easing.power);
    case Easing::Family::Sine:
        return 1 - std::cos(u * pi / 2);
    case Easing::Family::Exponential:
        return exponential();
    case Easing::Family::Circular:
        return 1 - std::sqrt(1 - u * u);
    case Easing::Family::Back:
        return u * u * (2.7 * u - 1.7);
    case Easing::Family::Elastic:
        return exponential() * std::cos((1 - u) * 6.5 * pi);
    case Easing::Family::Bounce:
        return bounceIn(u);
    }
    return u;
}

} // namespace

double Easing::at(double fraction) const
{
    if (fraction <= 0 || fraction >= 1) {
        return fraction <= 0 ? 0 : 1;
    }
    if (isLinear()) {
        return fraction;
    }
    const auto in = [this](double u) { return easeIn(*this, u); };
    const auto out = [&](double u) { return 1 - in(1 - u); };
    const double twice = 2 * fraction;
    switch (mode) {
    case Mode::In:
        return in(fraction);
    case Mode::Out:
        return out(fraction);
    case Mode::InOut:
        return (twice < 1 ? in(twice) : 1 + out(twice - 1)) / 2;
    case Mode::OutIn:
        return (twice < 1 ? out(twice) : 1 + in(twice - 1)) / 2;
    }
    return fraction;
}

Easing Easing::reversed() const
{
    Easing other = *this;
    if (!isLinear() && (mode == Mode::In || mode == Mode::Out)) {
        other.mode = mode == Mode::In ? Mode::Out : Mode::In;
    }
    return other;
}

bool Easing::operator==(const Easing& other) const
{
    return family == other.family &&
           (isLinear() || (mode == other.mode && (family != Family::Power || power == other.power)));
}

} // namespace holdline
