#include "app/cli/output/console.h"

#include "app/cli/level_input.h"
#include "core/formats/files/files.h"

#include <cstdio>
#include <string>
#include <utility>

namespace patrol::cli {

namespace {

// Not fmt::print, which throws when there is nowhere left to complain.
void printNotice(std::string_view kind, std::string_view message)
{
    const std::string line = fmt::format("patrol: {}: {}\n", kind, message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

} // namespace

void printError(std::string_view message)
{
    printNotice("error", message);
}

void printWarning(std::string_view message)
{
    printNotice("warning", message);
}

void printWarnings(const Warnings& warnings)
{
    for (const Diagnostic& warning : warnings)
        printWarning(warning.text());
}

void printJson(const Json& value)
{
    fmt::print("{}", prettyJson(value));
}

Level loadLevel(const std::filesystem::path& file)
{
    ImportedLevel loaded = loadLevelOrMap(file);
    // A level file's doubts were told when it was made, and `check` has them still.
    for (const Doubt& doubt : loaded.summary.empty() ? std::vector<Doubt>() : loaded.doubts)
        printWarning(Diagnostic{toUtf8(file), {}, doubt.message}.text());
    return std::move(loaded.level);
}

} // namespace patrol::cli
