#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runConvert(Invocation& invocation);

} // namespace holdline::cli
