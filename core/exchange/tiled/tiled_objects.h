#pragma once

#include "core/exchange/tiled/projection.h"
#include "core/exchange/tiled/tilesets.h"

#include <filesystem>
#include <map>
#include <string>

namespace patrol {

/// Reads a map's objects, with what they inherit from their templates and tiles.
class TiledObjects {
public:
    TiledObjects(const Projection& projection, const TilesetTable& tilesets, TilesetLibrary& library,
                 MapReading& reading);

    /// In the JSON form, with its template's values where it has none of its own.
    Json withTemplate(const Json& own);

    /// `offset` is that of the object's layer, in our units.
    MapObject read(const Json& own, Vec2 offset, const std::string& place);

private:
    struct Template {
        Json object;
        TilesetTable tilesets;
        std::size_t weight = 0;
        bool isBeingRead = false;
    };

    const Template& templateOf(const Json& object, const std::filesystem::path& from, std::size_t depth);
    void showTile(MapObject& object, const Json& source, const PlacedTile& tile) const;

    const Projection& m_projection;
    const TilesetTable& m_tilesets;
    TilesetLibrary& m_library;
    MapReading& m_reading;
    Template m_noTemplate;
    std::map<std::filesystem::path, Template> m_templates;
};

} // namespace patrol
