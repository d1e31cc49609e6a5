#include "core/exchange/imported_level.h"

#include <algorithm>

namespace patrol {

std::vector<std::string> fieldsLeftAtDefaults(const ImportedLevel& imported)
{
    std::vector<std::string> fields;
    for (const std::string_view field : {"speed", "sight.range", "sight.angle"}) {
        const auto lacksIt = [field](const EntityOrigin& origin) {
            return origin.list == "guards" && origin.digest.empty() &&
                   (field != "speed" || origin.link.kind != LinkKind::None) &&
                   std::ranges::none_of(origin.fields,
                                        [field](const FieldOrigin& one) { return one.field.ends_with(field); });
        };
        if (std::ranges::any_of(imported.provenance.entities, lacksIt))
            fields.push_back(std::string("guard.").append(field));
    }
    return fields;
}

} // namespace patrol
