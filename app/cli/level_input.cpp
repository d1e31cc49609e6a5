#include "app/cli/level_input.h"

#include "app/cli/output/console.h"
#include "core/exchange/exchange.h"

namespace patrol::cli {

ImportOptions& mapOptions()
{
    static ImportOptions options;
    return options;
}

void declareMapOptions(Options& options)
{
    ImportOptions& given = mapOptions();
    options.file("--profile", given.profile,
                 "Read maps with this profile (default: the nearest patrol-profile.json in the map's folder or above)");
    options.text("--level", "NAME", given.level,
                 "Which level of an LDtk project or a Tiled world to take (default: the first)");
}

ImportedLevel loadLevelOrMap(const std::filesystem::path& file)
{
    ImportedLevel imported = importLevel(file, mapOptions());
    printWarnings(imported.warnings);
    return imported;
}

} // namespace patrol::cli
