#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "app/cli/output/import_summary.h"
#include "core/exchange/format_table.h"
#include "core/exchange/update/map_update.h"
#include "core/formats/files/files.h"

namespace patrol::cli {

namespace {

Json differencesJson(const std::vector<Difference>& differences, const char* from = "from", const char* to = "to")
{
    Json::Array list;
    for (const Difference& one : differences) {
        list.emplace_back(Json::Object{{"kind", one.list},
                                       {"subject", one.subject},
                                       {"field", one.field},
                                       {from, one.from},
                                       {to, one.to},
                                       {"message", one.text()}});
    }
    return list;
}

class UpdateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.file("LEVEL", m_level, "A level that was imported from a map").required();
        options.file("-o,--output", m_output,
                     "Write the updated map here, and leave the map and the level as they are");
        options.flag("--dry-run", m_dryRun, "Show the changes, and write nothing");
        options.flag("--force", m_force, "Where the level and the map have both changed one thing, write the level's");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        if (formatOf(m_level) != FileFormat::Level)
            throw FileError({toUtf8(m_level), {}, "This is a map. Name the level that was imported from it."});
        const LoadedLevel loaded = readLevel(m_level);
        printWarnings(loaded.warnings);
        if (!loaded.level.source)
            throw FileError(
                {toUtf8(m_level), {}, "The level was not imported from a map, so there is none to update."});
        const MapUpdate update = planUpdate(loaded.level);
        printWarnings(update.warnings);

        const bool isBlocked = !update.conflicts.empty() && !m_force;
        const std::vector<std::string> written =
            isBlocked || m_dryRun ? std::vector<std::string>() : write(update, loaded.level);
        if (m_json) {
            printJson(Json::Object{{"map", toUtf8(update.map)},
                                   {"changes", differencesJson(update.changes)},
                                   {"leftOut", differencesJson(update.leftOut)},
                                   {"conflicts", differencesJson(update.conflicts, "map", "level")},
                                   {"takenIn", differencesJson(update.takenIn)},
                                   {"written", Json::Array(written.begin(), written.end())}});
        } else {
            printReport(update, written, isBlocked);
        }
        return isBlocked ? ExitStatus::AnswerIsNo : ExitStatus::Done;
    }

private:
    std::vector<std::string> write(const MapUpdate& update, const Level& level) const
    {
        if (std::error_code ignored; !m_output.empty() && !std::filesystem::equivalent(m_output, update.map, ignored)) {
            writeUpdatedCopy(update, m_output, m_force);
            return {toUtf8(m_output)};
        }
        std::vector<std::string> written;
        for (const std::filesystem::path& backup : backupsFor(update))
            written.push_back(toUtf8(backup));
        writeUpdate(update);
        for (const EditedFile& file : update.edited.files)
            written.push_back(toUtf8(file.file));
        // The level must know the map as it is now, or its next edit would look like a conflict.
        if (!written.empty() || !update.takenIn.empty() ||
            provenanceOf(*update.updated.source) != provenanceOf(*level.source)) {
            writeLevel(update.updated, m_level);
            written.push_back(toUtf8(m_level));
        }
        return written;
    }

    void printReport(const MapUpdate& update, const std::vector<std::string>& written, bool isBlocked) const
    {
        for (const auto& [heading, list] :
             {std::pair("to the map", &update.changes), std::pair("from the map", &update.takenIn),
              std::pair("left out", &update.leftOut)}) {
            for (const Difference& difference : *list) {
                if (!isBlocked || !difference.isPartOfAny(update.conflicts))
                    fmt::print("{:<13} {}\n", heading,
                               list == &update.leftOut ? difference.leftOutText() : difference.text());
            }
        }
        for (const Difference& conflict : update.conflicts) {
            fmt::print("{:<13} {}: {} in the map, {} in the level\n", "conflict", conflict.topic(),
                       valueText(conflict.from), valueText(conflict.to));
        }
        if (isBlocked)
            fmt::print("{}, so nothing was written. --force writes the level's.\n",
                       countOf(update.conflicts.size(), "conflict"));
        else if (written.empty())
            fmt::print("{}\n", m_dryRun ? "Nothing was written (--dry-run)." : "Nothing to write.");
        for (const std::string& file : written)
            fmt::print("Wrote {}\n", file);
    }

    std::filesystem::path m_level;
    std::filesystem::path m_output;
    bool m_dryRun = false;
    bool m_force = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeUpdateCommand()
{
    return std::make_unique<UpdateCommand>();
}

} // namespace patrol::cli
