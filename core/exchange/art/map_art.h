#pragma once

#include "core/geometry/rect.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

// What a map looks like, whatever its format: pieces of image files, and where they go. No image is decoded here.

namespace patrol {

/// 0xAARRGGBB.
using Argb = std::uint32_t;
constexpr Argb opaqueWhite = 0xFFFF'FFFFU;

struct ArtImage {
    std::filesystem::path file;    ///< It may be missing.
    std::optional<Argb> colourKey; ///< Pixels of this colour are clear.

    bool operator==(const ArtImage&) const = default;
};

/// A piece of an image, scaled, flipped and turned. Its pixel (u, v) lies at `corner + across * u + down * v` from
/// the place where it is stamped, in our units.
struct Sprite {
    std::uint32_t image = 0;
    Rect source; ///< In the image's pixels. Empty for all of it.
    Vec2 corner;
    Vec2 across;
    Vec2 down;
    Argb tint = opaqueWhite; ///< Multiplies each pixel. Its alpha is the opacity.

    /// Of a source of this size, clockwise from its top left.
    std::array<Vec2, 4> outline(Vec2 size) const
    {
        return {corner, corner + across * size.x, corner + across * size.x + down * size.y, corner + down * size.y};
    }

    bool operator==(const Sprite&) const = default;
};

struct Stamp {
    Vec2 at;
    std::uint32_t sprite = 0;

    bool operator==(const Stamp&) const = default;
};

struct MapArt {
    std::vector<ArtImage> images;
    std::vector<Sprite> sprites;
    std::vector<Stamp> stamps;                       ///< From the back to the front. Nothing hidden is among them.
    std::map<std::size_t, std::uint32_t> thumbnails; ///< A sprite for each of ForeignMap::tiles that has a picture.

    bool operator==(const MapArt&) const = default;
};

} // namespace patrol
