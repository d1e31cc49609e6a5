#pragma once

#include "core/exchange/tiled/projection.h"
#include "core/exchange/tiled/reading/tilesets.h"

#include <filesystem>
#include <map>
#include <string>

namespace patrol {

/// Reads a map's objects, with what they inherit from their templates and tiles.
class TiledObjects {
public:
    TiledObjects(const Projection& projection, const TilesetTable& tilesets, TilesetLibrary& library,
                 const TiledProject& project, MapReading& reading);

    /// In the JSON form, with its template's and its class's values where it has none of its own.
    Json withInheritance(const Json& own);

    /// `offset` is that of the object's layer, in our units. What we wrote (`isOurs`) takes nothing from a
    /// game's class of the same name.
    MapObject read(const Json& own, Vec2 offset, bool isOurs, const std::string& place);

    struct Picture {
        Json object; ///< With what it has from its template.
        PlacedTile tile;
        Rect box; ///< In screen pixels from its x and y, before its rotation.
    };
    /// Nothing unless it shows a tile.
    std::optional<Picture> pictureOf(const Json& own);

private:
    struct Template {
        Json object;
        TilesetTable tilesets;
        std::size_t weight = 0;
        bool isBeingRead = false;
    };

    const Template& templateOf(const Json& object, const std::filesystem::path& from, std::size_t depth);
    void addClassDefaults(MapObject& object, const Json& source) const;
    Vec2 naturalSizeOf(const PlacedTile& tile) const;
    Rect pictureBoxOf(const Json& source, const PlacedTile& tile) const;
    void showTile(MapObject& object, const Json& source, const PlacedTile& tile) const;

    const Projection& m_projection;
    const TilesetTable& m_tilesets;
    TilesetLibrary& m_library;
    const TiledProject& m_project;
    MapReading& m_reading;
    Template m_noTemplate;
    std::map<std::filesystem::path, Template> m_templates;
};

} // namespace patrol
