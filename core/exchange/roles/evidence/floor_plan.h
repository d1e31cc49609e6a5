#pragma once

#include "core/exchange/roles/evidence/evidence.h"

#include <cstdint>
#include <vector>

namespace patrol {

/// A rough picture of what blocks a map, to ask whether a reading of it makes sense.
class FloorPlan {
public:
    explicit FloorPlan(const Rect& extent);

    void block(const Shape& shape);
    /// The cells whose tiles, by their index, are among these.
    void block(const MapLayer& layer, const std::set<std::size_t>& tiles);

    /// The share of what blocks here that blocks in `other` too.
    double shareIn(const FloorPlan& other) const;

    /// Numbers the stretches of floor that hang together. Call it when all is blocked.
    void findRegions();
    /// 0 in a wall and outside the map.
    int regionAt(Vec2 place) const;

private:
    static constexpr int blocked = -1;

    void fillRow(int row, double left, double right);
    int rowAt(double y) const;
    int columnAt(double x) const;
    std::size_t indexOf(int column, int row) const;

    Rect m_extent;
    double m_step;
    int m_columns;
    int m_rows;
    std::vector<int> m_samples;
    double m_workLeft = 2e7; ///< A map that asks for more is left partly undrawn.
};

/// With all that the evidence so far calls a wall.
FloorPlan planOfWalls(const Evidence& evidence);

/// The layer's tiles whose verdicts meet the test.
template <typename Predicate>
std::set<std::size_t> tilesWhere(const std::map<std::size_t, TileUse>& uses, const Predicate& holds)
{
    std::set<std::size_t> tiles;
    for (const auto& [tile, use] : uses) {
        if (holds(use.verdict))
            tiles.insert(tile);
    }
    return tiles;
}

} // namespace patrol
