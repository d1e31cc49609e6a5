#pragma once

#include "core/exchange/art/map_art.h"

#include <string_view>

namespace patrol {

/// Collects a map's art while it is read, keeping each image and sprite once. Too much art is cut short and never
/// refused, since the level does not need it.
class ArtBuilder {
public:
    std::uint32_t addImage(const ArtImage& image);
    /// In pixels, from the header of a PNG file. Nothing for any other, or for one that is missing.
    std::optional<Vec2> sizeOf(std::uint32_t image);

    /// A look-up, so keep the answer for a tile that fills many cells.
    std::uint32_t addSprite(const Sprite& sprite);
    /// In front of all that is there so far.
    void stamp(std::uint32_t sprite, Vec2 at);
    std::size_t stampCount() const { return m_art.stamps.size(); }
    /// Puts the stamps from `first` on in rows, each along `direction.x`, that follow each other along `direction.y`.
    /// Where a part of the direction is 0, the order stays.
    void sortInRows(std::size_t first, Vec2 direction);
    /// `tile` is an index into ForeignMap::tiles.
    void setThumbnail(std::size_t tile, std::uint32_t sprite);

    /// Whether further stamps are being dropped.
    bool isFull() const { return m_isFull; }
    MapArt take() { return std::move(m_art); }

private:
    MapArt m_art;
    std::map<std::pair<std::filesystem::path, std::optional<Argb>>, std::uint32_t> m_images;
    std::map<std::uint32_t, std::optional<Vec2>> m_sizes;
    std::map<std::array<double, 12>, std::uint32_t> m_sprites;
    bool m_isFull = false;
};

/// From "#RRGGBB" or "#AARRGGBB", with or without the sign.
std::optional<Argb> colourInHex(std::string_view text);
/// One tint on top of another, at an opacity from 0 to 1.
Argb tinted(Argb tint, Argb further, double opacity = 1);

} // namespace patrol
