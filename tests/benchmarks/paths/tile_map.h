#pragma once

#include "core/geometry/segment.h"

#include <string>
#include <vector>

namespace patrol::bench {

struct TileMap {
    int width = 0;
    int height = 0;
    std::string tiles; ///< Row by row: '.' is floor and '@' is wall.

    char& at(int x, int y) { return tiles[static_cast<std::size_t>(y * width + x)]; }
    bool isFloor(int x, int y) const
    {
        return 0 <= x && x < width && 0 <= y && y < height && tiles[static_cast<std::size_t>(y * width + x)] == '.';
    }

    /// As a Moving AI .map file.
    std::string text() const;
};

/// Rooms of 15 by 15 tiles. Four in five of the walls between them have a door one tile wide.
TileMap roomsMap(int side);
/// Ragged caverns and pillars, grown by a cellular automaton.
TileMap cavesMap(int side);

/// Between the centres of two floor tiles, anywhere on the map.
std::vector<Segment> randomTrips(const TileMap& map, std::size_t count);

} // namespace patrol::bench
