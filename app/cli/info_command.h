#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runInfo(Invocation& invocation);

} // namespace holdline::cli
