#include "app/cli/command_line.h"
#include "app/cli/output/console.h"
#include "app/cli/platform.h"

#include <array>
#include <cstdio>
#include <exception>
#include <new>

using namespace patrol::cli;

namespace {

ExitStatus runCommandLine(int argc, const char* const* argv)
{
    const std::array<NamedCommand, 13> commands{{
        {"simulate", "Run a level and report what happens", makeSimulateCommand()},
        {"generate", "Make guards on random convex routes", makeGenerateCommand()},
        {"check", "Look for mistakes in levels", makeCheckCommand()},
        {"path", "Find the shortest way round the walls", makePathCommand()},
        {"convert", "Convert between levels, Tiled, LDtk, Godot and Unity scenes, grids and CSV", makeConvertCommand()},
        {"update", "Write a level's edits back into the map that it came from", makeUpdateCommand()},
        {"coverage", "Measure how much of the floor the guards see", makeCoverageCommand()},
        {"sneak", "Find a way to the goal that no guard notices", makeSneakCommand()},
        {"rate", "Measure how forgiving a level is to a person", makeRateCommand()},
        {"trials", "Play many runs with a bot and count the outcomes", makeTrialsCommand()},
        {"design", "Add patrols that give a level the leeway asked for", makeDesignCommand()},
        {"tune", "Make small changes that give a level the leeway asked for", makeTuneCommand()},
        {"report", "Write a web page that plays the level, with its ways, rating and problems", makeReportCommand()},
    }};
    Command* chosen = parseCommandLine(utf8Arguments(argc, argv), commands, PATROL_VERSION);
    return chosen ? chosen->run() : ExitStatus::Done;
}

} // namespace

int main(int argc, char** argv)
{
    prepareOutput();
    try {
        const ExitStatus status = runCommandLine(argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
            return static_cast<int>(status);
        printError("the output could not be written");
    } catch (const std::bad_alloc&) {
        printError("there is not enough memory");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}
