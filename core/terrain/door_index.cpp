#include "core/terrain/door_index.h"

namespace patrol {

namespace {

SegmentGrid gridOfDoors(const Level& level)
{
    constexpr double tolerance = 1e-5; // Above the grain of the largest level.
    std::vector<Segment> edges;
    for (const Door& door : level.doors) {
        for (std::size_t i = 1; i < door.points.size(); ++i)
            edges.push_back({door.points[i - 1], door.points[i]});
    }
    return {std::move(edges), tolerance};
}

} // namespace

DoorIndex::DoorIndex(const Level& level) : m_doors(level.doors), m_edges(gridOfDoors(level))
{
    for (std::uint32_t index = 0; index < m_doors.size(); ++index) {
        const Door& door = m_doors[index];
        Wall& wall = m_walls.emplace_back();
        wall.points = door.points;
        wall.closed = false;
        wall.blocks = door.blocks;
        m_indices.emplace_back(std::span(&wall, 1), door.blocks, level.bounds);
        for (std::size_t i = 1; i < door.points.size(); ++i)
            m_owners.push_back(index);
    }
}

double DoorIndex::distanceTo(std::size_t door, const Segment& way) const
{
    const std::vector<Vec2>& points = m_doors[door].points;
    double least = HUGE_VAL;
    for (std::size_t i = 1; i < points.size(); ++i)
        least = std::min(least, gapSquared({points[i - 1], points[i]}, way));
    return std::sqrt(least);
}

std::vector<std::uint32_t> DoorIndex::shutNear(const Segment& way, double margin, Blocks blocked,
                                               const OpenDoors& open) const
{
    std::vector<std::uint32_t> found;
    forEachNear(way, margin, [&](std::uint32_t door) {
        if (stops(door, blocked, open) && distanceTo(door, way) <= margin)
            found.push_back(door);
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

bool DoorIndex::separates(Vec2 a, Vec2 b, Blocks blocked, const OpenDoors& open) const
{
    return !empty() && m_edges.anyAlong({a, b}, 0, [&](const Segment& edge) {
        const std::uint32_t door = m_owners[m_edges.indexOf(edge)];
        return stops(door, blocked, open) && m_indices[door].separates(a, b);
    });
}

std::optional<WallHit> DoorIndex::raycast(Vec2 from, Vec2 to, Blocks blocked, const OpenDoors& open) const
{
    std::optional<WallHit> first;
    forEachNear({from, to}, 0, [&](std::uint32_t door) {
        const auto hit = stops(door, blocked, open) ? m_indices[door].raycast(from, to) : std::nullopt;
        if (hit && (!first || distanceSquared(from, hit->point) < distanceSquared(from, first->point)))
            first = hit;
    });
    return first;
}

bool DoorIndex::passes(Vec2 from, Vec2 to, double radius, const OpenDoors& open) const
{
    return empty() || !m_edges.anyAlong({from, to}, radius, [&](const Segment& edge) {
        const std::uint32_t door = m_owners[m_edges.indexOf(edge)];
        return stops(door, Blocks::Movement, open) && !m_indices[door].passes(from, to, radius);
    });
}

} // namespace patrol
