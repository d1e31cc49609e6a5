#pragma once

#include "tests/benchmarks/paths/tile_map.h"

#include <memory>
#include <optional>

namespace patrol::bench {

/// The peer: a Recast mesh of a tile map's floor, and Detour's paths over it.
class DetourNavigator {
public:
    /// Radius 0 takes one voxel a tile, which is exact. Any other takes three a tile, and keeps one voxel from walls.
    DetourNavigator(const TileMap& map, double radius);
    ~DetourNavigator();

    /// Finds both ends' polygons, the corridor between them and the straight path along it.
    std::optional<double> pathLength(const Segment& trip);

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace patrol::bench
