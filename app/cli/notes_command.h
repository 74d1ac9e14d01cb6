#pragma once

#include "app/cli/invocation.h"

namespace holdline::cli {

int runNotes(Invocation& invocation);

} // namespace holdline::cli
