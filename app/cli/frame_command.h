#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runFrame(Invocation& invocation);

} // namespace holdline::cli
