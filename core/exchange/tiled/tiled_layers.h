#pragma once

#include "core/exchange/tiled/projection.h"
#include "core/model/level.h"

#include <cstdint>
#include <map>
#include <string>

namespace patrol {

/// Makes Tiled's object layers, in the JSON form, of the parts of a level.
class TiledLayers {
public:
    TiledLayers(const Level& level, const Projection& projection, std::int64_t firstObjectId);

    Json walls(std::int64_t layerId);
    /// The routes and the guards.
    Json patrols(std::int64_t layerId, bool supersedes);
    /// The player and the goal. It comes after patrols(), since the player may refer to a route.
    Json places(std::int64_t layerId);

    std::int64_t nextObjectId() const { return m_nextId; }

private:
    Json object(const char* type, const std::string& name, Vec2 at, const Json::Object& properties);
    Json point(const char* type, const std::string& name, Vec2 at, const Json::Object& properties,
               const std::string& route);
    Json line(const char* type, const std::string& name, const std::vector<Vec2>& points, bool closed,
              const Json::Object& properties);

    const Level& m_level;
    const Projection& m_projection;
    std::int64_t m_nextId;
    std::map<std::string, std::int64_t> m_routeIds;
};

/// The whole level as a map of its own, in the JSON form.
Json tiledMapOf(const Level& level);

} // namespace patrol
