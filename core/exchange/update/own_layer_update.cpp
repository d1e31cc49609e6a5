#include "core/exchange/update/own_layer_update.h"

#include "core/exchange/building/level_finish.h"
#include "core/exchange/building/own_settings.h"
#include "core/exchange/own_layers.h"
#include "core/exchange/tiled/writing/patrol_layer.h"
#include "core/formats/files/files.h"

#include <algorithm>

namespace patrol {

namespace {

const MapLayer* ownPatrolsIn(const ForeignMap& map)
{
    const auto found = std::ranges::find_if(
        map.layers, [](const MapLayer& layer) { return own::kindOf(layer.properties) == own::patrols; });
    return found == map.layers.end() ? nullptr : &*found;
}

} // namespace

std::pair<EntityList, EntityList> withoutOwnPatrols(const ForeignMap& map, const EntityList& present,
                                                    const EntityList& wanted)
{
    const MapLayer* const layer = ownPatrolsIn(map);
    if (layer == nullptr)
        return {present, wanted};
    std::set<std::string_view> keys;
    for (const MapObject& object : layer->objects)
        keys.insert(object.key());
    const bool hasPlaces =
        std::ranges::any_of(map.layers, [](const MapLayer& one) { return own::kindOf(one.properties) == own::places; });
    const auto foreignOf = [&](const EntityList& list) {
        EntityList foreign;
        for (const ListedEntity& entity : list.all()) {
            const bool fitsLayer = entity.list == "zones" ? !hasPlaces && entity.json.find("kind") != nullptr
                                                          : entity.list != "player" && entity.list != "goal";
            if (entity.origin != nullptr ? !keys.contains(entity.origin->object) : !fitsLayer)
                foreign.add(entity);
        }
        return foreign;
    };
    return {foreignOf(present), foreignOf(wanted)};
}

void updateOwnPatrols(EditedMap& edited, const ForeignMap& map, const ImportedLevel& imported, const EntityList& wanted,
                      const EntityList& foreign, const Level& model)
{
    if (ownPatrolsIn(map) == nullptr)
        return;
    EntityList ours;
    for (ListedEntity entity : wanted.all()) {
        if (foreign.find(entity.list, entity.name) != nullptr)
            continue;
        // Our guards can refer only to our routes.
        if (foreign.find("routes", entity.json["route"].text()) != nullptr) {
            const Vec2 place = placeOf(entity.json, wanted);
            entity.json.set("position", Json::Array{place.x, place.y});
            entity.json.remove("route");
        }
        ours.add(std::move(entity));
    }
    Level level = ours.toLevel({.behaviours = model.behaviours});
    shiftPatrols(level, -imported.provenance.offset);
    if (supersedingPatrolsOf(map) != nullptr)
        level.source = imported.level.source;

    if (edited.files.empty())
        edited.files.push_back({map.file, readFile(map.file)});
    MapReading reading(map.file, imported.options);
    std::string& bytes = edited.files.front().bytes;
    bytes = withPatrolLayer(reading.textOf(bytes), level, reading, true);
}

} // namespace patrol
