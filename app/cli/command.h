#pragma once

#include "app/cli/options.h"

#include <cstdint>
#include <memory>

namespace patrol::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,       ///< Whatever a run's outcome.
    AnswerIsNo = 1, ///< There are errors in the level, or there is no way through.
    BadInput = 2,   ///< Bad usage, or a file that cannot be read or written.
};

/// One of `patrol`'s commands.
class Command {
public:
    virtual ~Command() = default;

    /// Ties the command's arguments to its members.
    virtual void declare(Options& options) = 0;
    /// An exception, such as a FileError or a UsageError, is reported and gives ExitStatus::BadInput.
    virtual ExitStatus run() = 0;
};

std::unique_ptr<Command> makeSimulateCommand();
std::unique_ptr<Command> makeGenerateCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makePathCommand();
std::unique_ptr<Command> makeConvertCommand();
std::unique_ptr<Command> makeUpdateCommand();
std::unique_ptr<Command> makeCoverageCommand();
std::unique_ptr<Command> makeSneakCommand();
std::unique_ptr<Command> makeRateCommand();
std::unique_ptr<Command> makeTrialsCommand();
std::unique_ptr<Command> makeDesignCommand();
std::unique_ptr<Command> makeTuneCommand();
std::unique_ptr<Command> makeReportCommand();

} // namespace patrol::cli
