#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runCheck(Invocation& invocation);

} // namespace holdline::cli
