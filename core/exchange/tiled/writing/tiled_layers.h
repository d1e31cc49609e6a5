#pragma once

#include "core/exchange/own_layers.h"
#include "core/exchange/tiled/projection.h"
#include "core/exchange/tiled/writing/property_types.h"
#include "core/model/level.h"

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

namespace patrol {

/// Makes Tiled's object layers, in the JSON form, of the parts of a level.
class TiledLayers {
public:
    /// Tells an object from the others on its layer: its class, its name, and how many before it have both.
    using ObjectName = std::tuple<std::string, std::string, int>;
    using ObjectIds = std::map<ObjectName, std::int64_t>;

    class ObjectNamer {
    public:
        ObjectName next(const std::string& className, const std::string& name);

    private:
        std::map<std::pair<std::string, std::string>, int> m_counts;
    };

    /// Objects that `keptIds` lacks are numbered from `firstObjectId`.
    TiledLayers(const Level& level, const Projection& projection, std::int64_t firstObjectId, ObjectIds keptIds = {},
                PropertyTypes types = {});

    Json walls(std::int64_t layerId);
    /// The routes, guards, items, doors and lights. `withZones` adds those zones that are not merely safe.
    Json patrols(std::int64_t layerId, bool supersedes, bool withZones);
    /// The player, the goal and the zones. It comes after patrols(), since the player may refer to a route.
    Json places(std::int64_t layerId);

    std::int64_t nextObjectId() const { return m_nextId; }

private:
    Json::Array propertyList(const std::string& objectName, const own::Properties& properties) const;
    Json object(const char* type, const std::string& name, Vec2 at, const own::Properties& properties);
    Json point(const char* type, const std::string& name, Vec2 at, const own::Properties& properties,
               const std::string& route);
    Json line(const char* type, const std::string& name, const std::vector<Vec2>& points, bool closed,
              const own::Properties& properties);

    const Level& m_level;
    const Projection& m_projection;
    std::int64_t m_nextId;
    ObjectIds m_keptIds;
    ObjectNamer m_namer;
    PropertyTypes m_types;
    std::map<std::string, Json> m_routeIds;
};

/// The whole level as a map of its own, in the JSON form.
Json tiledMapOf(const Level& level);

} // namespace patrol
