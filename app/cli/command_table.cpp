#include "app/cli/commands.h"

#include <vector>

namespace holdline::cli {

std::span<const Command> commands()
{
    // Each entry: {"name", QT_TRANSLATE_NOOP("Commands", "Summary."), runName},
    static const std::vector<Command> table{};
    return table;
}

} // namespace holdline::cli
