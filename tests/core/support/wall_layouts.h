#pragma once

#include "core/model/level.h"

#include <vector>

namespace patrol::test {

Wall solidWall(std::vector<Vec2> points);
Wall thinWall(std::vector<Vec2> points);
Wall boxWall(double x, double y, double width, double height);

/// Walls of every awkward kind, in and round a square at the origin: overlapping, concave, self-crossing, thin, and
/// with repeated points. With `snapped` they lie on whole numbers, so that they also touch, abut and line up.
std::vector<Wall> awkwardWalls(Random& random, int count, double side, bool snapped);

Vec2 randomPlace(Random& random, const Rect& area);

/// By brute force, for tests to judge the real thing against.
class PlainWalls {
public:
    explicit PlainWalls(std::vector<Wall> walls);

    const std::vector<std::pair<Vec2, Vec2>>& edges() const { return m_edges; }
    bool inside(Vec2 point) const;
    double distanceTo(Vec2 point) const;
    /// Whether the segment touches any edge.
    bool meets(Vec2 a, Vec2 b) const;

private:
    std::vector<Wall> m_walls;
    std::vector<std::pair<Vec2, Vec2>> m_edges;
};

} // namespace patrol::test
