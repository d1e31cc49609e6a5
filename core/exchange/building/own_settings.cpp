#include "core/exchange/building/own_settings.h"

#include "core/base/text.h"
#include "core/exchange/own_layers.h"
#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_json.h"

#include <algorithm>

namespace patrol {

namespace {

const MapLayer* ownLayerOf(const ForeignMap& map, std::string_view kind)
{
    const auto found = std::ranges::find_if(
        map.layers, [kind](const MapLayer& layer) { return own::kindOf(layer.properties) == kind; });
    return found == map.layers.end() ? nullptr : &*found;
}

Json ownLayerProperty(const ForeignMap& map, std::string_view kind, std::string_view key)
{
    const MapLayer* const layer = ownLayerOf(map, kind);
    return layer == nullptr ? Json() : Json(layer->properties)[key];
}

Json parsedQuietly(std::string_view text)
{
    Warnings aboutSaving;
    return parseJson(text, {}, aboutSaving);
}

/// The level as its own reader takes it with these members of the file replaced, which checks them all.
Level withFileMembers(const Level& level, const Json::Object& members)
{
    Json file = levelToJson(level);
    for (const auto& [key, value] : members) {
        if (key != "version" || value.number() > file[key].number())
            file.set(key, value);
    }
    return parseLevel(compactJson(file)).level;
}

void warnOfDamage(ImportedLevel& imported, const ForeignMap& map, std::string_view key, const FileError& error)
{
    imported.warnings.push_back(
        {toUtf8(map.file), {}, localise("The property \"{0}\" was passed over: {1}", key, error.what())});
}

} // namespace

const MapLayer* supersedingPatrolsOf(const ForeignMap& map)
{
    return ownLayerProperty(map, own::patrols, own::supersedes).flag() ? ownLayerOf(map, own::patrols) : nullptr;
}

Vec2 earlierShiftOf(const MapLayer& patrols)
{
    const Json text = Json(patrols.properties)[own::shifted];
    try {
        const Json pair = text.isString() ? parsedQuietly(text.text()) : Json();
        return pair.items().size() == 2 ? Vec2{pair.items()[0].number(), pair.items()[1].number()} : Vec2{};
    } catch (const FileError&) {
        return {};
    }
}

void restoreOwnBehaviours(ImportedLevel& imported, const ForeignMap& map)
{
    const Json text = ownLayerProperty(map, own::patrols, own::behaviours);
    try {
        if (text.isString())
            imported.level.behaviours =
                withFileMembers({}, {{"version", own::versionOf(map)}, {"behaviours", parsedQuietly(text.text())}})
                    .behaviours;
    } catch (const FileError& error) {
        warnOfDamage(imported, map, own::behaviours, error);
    }
    for (Behaviour& behaviour : imported.level.behaviours)
        behaviour.id = noEntity;
}

void restoreOwnSettings(ImportedLevel& imported, const ForeignMap& map)
{
    if (std::ranges::all_of(map.layers, [](const MapLayer& layer) { return own::kindOf(layer.properties).empty(); }))
        return;
    const Json text = ownLayerProperty(map, own::places, own::rest);
    try {
        const Json rest = text.isString() ? parsedQuietly(text.text()) : Json();
        imported.level = withFileMembers(imported.level, rest.members());
    } catch (const FileError& error) {
        warnOfDamage(imported, map, own::rest, error);
        imported.level = withFileMembers(imported.level, {});
    }
}

} // namespace patrol
