#include "core/exchange/import_options.h"

#include <algorithm>
#include <array>
#include <optional>

namespace patrol {

namespace {

constexpr std::array<std::string_view, 9> roleKeys{"none",   "skipped", "walls",  "movementWalls", "sightWalls",
                                                   "routes", "guards",  "player", "goal"};
constexpr std::array<std::string_view, 6> labelKindKeys{"layer", "class", "name", "property", "shapes", "tile"};

template <typename Enum, typename Keys>
std::optional<Enum> enumWithKey(const Keys& keys, std::string_view key)
{
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
}

} // namespace

std::string_view keyOf(Role role)
{
    return roleKeys.at(static_cast<std::size_t>(role));
}

std::string_view keyOf(LabelKind kind)
{
    return labelKindKeys.at(static_cast<std::size_t>(kind));
}

Json::Object savedOptions(const ImportOptions& options)
{
    Json::Object saved;
    for (const auto& [role, patterns] : options.patterns)
        saved.push_back({std::string(keyOf(role)), Json::Array(patterns.begin(), patterns.end())});

    Json::Array chosen;
    for (const auto& [label, role] : options.chosen) {
        chosen.emplace_back(Json::Object{
            {"kind", std::string(keyOf(label.kind))}, {"name", label.text}, {"role", std::string(keyOf(role))}});
    }
    if (!chosen.empty())
        saved.push_back({"roles", std::move(chosen)});
    if (options.offset != Vec2{})
        saved.push_back({"offset", Json::Array{options.offset.x, options.offset.y}});
    if (!options.level.empty())
        saved.push_back({"level", options.level});
    return saved;
}

ImportOptions restoredOptions(const Json::Object& saved)
{
    ImportOptions options;
    for (const auto& [key, value] : saved) {
        if (const auto role = enumWithKey<Role>(roleKeys, key)) {
            for (const Json& pattern : value.items())
                options.patterns[*role].push_back(pattern.text());
        }
    }

    const Json members(saved);
    for (const Json& choice : members["roles"].items()) {
        const auto kind = enumWithKey<LabelKind>(labelKindKeys, choice["kind"].text());
        const auto role = enumWithKey<Role>(roleKeys, choice["role"].text());
        if (kind && role)
            options.chosen[{*kind, choice["name"].text()}] = *role;
    }
    if (const Json::Array& offset = members["offset"].items(); offset.size() == 2)
        options.offset = {offset[0].number(), offset[1].number()};
    options.level = members["level"].text();
    return options;
}

} // namespace patrol
