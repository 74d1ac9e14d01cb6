#pragma once

#include "app/cli/invocation.h"

#include <span>

namespace holdline::cli {

struct Command {
    const char* name;
    const char* summary; ///< Translated in the context "Commands".
    /// Returns the exit status. May throw FileError (status 1) or UsageError (status 2).
    int (*run)(Invocation&);
};

/// A name may have two words, as "movement loss" does.
std::span<const Command> commands();

/// Whether the program's first argument starts a subcommand.
bool isCommand(const QString& word);

/// One line for each subcommand.
QString commandList();

/// Runs the subcommand that the arguments start with, and reports its errors.
int runCommand(const QStringList& arguments);

} // namespace holdline::cli
