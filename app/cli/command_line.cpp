#include "app/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace patrol::cli {

namespace {

CLI::Option* addValueOption(CLI::App& parser, const Option& option)
{
    const auto takeAll = [option](const CLI::results_t& values) {
        try {
            std::ranges::for_each(values, option.take);
        } catch (const UsageError& error) {
            throw CLI::ValidationError(option.names, error.what());
        }
        return true;
    };
    CLI::Option* added = parser.add_option(option.names, CLI::callback_t(takeAll), option.help);
    added->type_name(option.valueName);
    if (option.isRepeatable && option.names.starts_with('-'))
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    else if (option.isRepeatable)
        added->expected(1, -1)->allow_extra_args();
    return added;
}

void addCommand(CLI::App& program, const NamedCommand& named)
{
    CLI::App& parser = *program.add_subcommand(named.name, named.summary)->group("Commands");
    // Or on Windows a path that starts with a slash would be an option.
    parser.allow_windows_style_options(false);
    Options options;
    named.command->declare(options);
    for (const Option& option : options.all()) {
        CLI::Option* added = option.valueName.empty() ? parser.add_flag_callback(
                                                            option.names, [option] { option.take({}); }, option.help)
                                                      : addValueOption(parser, option);
        added->required(option.isRequired);
        if (!option.excluded.empty())
            added->excludes(option.excluded);
    }
}

} // namespace

Command* parseCommandLine(std::span<const std::string> arguments, std::span<const NamedCommand> commands,
                          const std::string& version)
{
    CLI::App program("Simulate, analyse and convert levels with patrolling guards.", "patrol");
    program.set_version_flag("--version", "patrol " + version, "Print the version and exit");
    program.footer("Exit status: 0 done, 1 the answer is no, 2 bad usage or unreadable input.\n");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("Positionals", "Arguments");
    program.require_subcommand(0, 1);
    for (const NamedCommand& named : commands)
        addCommand(program, named);

    try {
        // CLI11 takes them last first.
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& answered) {
        program.exit(answered);
        return nullptr;
    } catch (const CLI::ParseError& error) {
        const auto chosen = program.get_subcommands();
        const std::string name = chosen.empty() ? "patrol" : "patrol " + chosen.front()->get_name();
        throw UsageError(std::string(error.what()) + "\nTry \"" + name + " --help\".");
    }

    for (const NamedCommand& named : commands) {
        if (program.got_subcommand(named.name))
            return named.command.get();
    }
    throw UsageError("a command is needed\n\n" + program.help());
}

} // namespace patrol::cli
