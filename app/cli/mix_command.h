#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runMix(Invocation& invocation);

} // namespace holdline::cli
