#pragma once

#include "app/cli/command.h"

#include <memory>
#include <span>
#include <string>

namespace patrol::cli {

struct NamedCommand {
    const char* name = "";
    const char* summary = "";
    std::unique_ptr<Command> command;
};

/// Hands the arguments to the command that they name and returns it, ready to run. Returns null once it has
/// answered --help or --version. Throws UsageError.
Command* parseCommandLine(std::span<const std::string> arguments, std::span<const NamedCommand> commands,
                          const std::string& version);

} // namespace patrol::cli
