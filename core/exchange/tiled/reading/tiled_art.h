#pragma once

#include "core/exchange/art/art_builder.h"
#include "core/exchange/tiled/reading/tiled_objects.h"

namespace patrol {

/// Draws a Tiled map's layers as Tiled does. It does nothing unless the reading wants art, and of an isometric map,
/// which becomes a plan, it takes only the thumbnails.
class TiledArt {
public:
    TiledArt(const Json& map, const Projection& projection, const TilesetTable& tilesets, MapReading& reading);

    /// A layer's opacity and tint on top of those of its groups. A hidden layer's is clear.
    static Argb tintOf(const Json& layer, Argb ofGroups);

    /// The cells must still be global ids, with their flips.
    void drawCells(const std::vector<TileBlock>& blocks, const LayerGrid& grid, Argb tint);
    void drawObjects(const Json& layer, TiledObjects& objects, Vec2 offset, Argb tint);
    void drawImage(const Json& layer, Vec2 offset, Argb tint);
    void addThumbnail(std::size_t index, const PlacedTile& tile);

private:
    bool draws(Argb tint) const;
    /// `box` is in screen pixels from the place of the stamp, about which it turns by `rotation`.
    std::optional<std::uint32_t> spriteOf(const PlacedTile& tile, const Rect& box, double rotation, Argb tint,
                                          bool amongHexagons);

    const Json& m_map;
    const Projection& m_projection;
    const TilesetTable& m_tilesets;
    const std::filesystem::path& m_file;
    ArtBuilder* m_art;
};

} // namespace patrol
