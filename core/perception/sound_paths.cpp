#include "core/perception/sound_paths.h"

namespace patrol {

bool SoundPaths::carries(Vec2 sound, Vec2 ear, double range, const OpenDoors& open) const
{
    const WallIndex& barriers = m_terrain.barriers();
    if (!barriers.separates(sound, ear) && !m_doors.separates(sound, ear, Blocks::Both, open))
        return distance(sound, ear) <= range;

    const std::optional<Path> path = m_terrain.soundNavigator().shortestPath(sound, ear);
    if (!path || path->length > range)
        return false;
    // A way through a doorway mostly turns on the very jamb, so touching a door counts as meeting it.
    const double touch = 64 * barriers.grain();
    bool meetsDoor = false;
    for (std::size_t i = 1; i < path->points.size() && !meetsDoor; ++i)
        meetsDoor = !m_doors.shutNear({path->points[i - 1], path->points[i]}, touch, Blocks::Both, open).empty();
    if (!meetsDoor)
        return true;

    const Patch patch{m_doors.shutNear({ear, ear}, range + touch, Blocks::Both, open), 2 * (range + touch)};
    const std::optional<Path> detour =
        m_patches.get(patch, [&] { return navigatorFor(patch); })->shortestPath(sound, ear);
    return detour && detour->length <= range;
}

std::shared_ptr<const Navigator> SoundPaths::navigatorFor(const Patch& patch) const
{
    const auto& [doors, margin] = patch;
    std::vector<Wall> walls;
    std::vector<Vec2> points;
    for (const std::uint32_t door : doors) {
        const Wall& wall = walls.emplace_back(m_doors.wallOf(door));
        points.insert(points.end(), wall.points.begin(), wall.points.end());
    }
    const Rect& bounds = m_terrain.bounds();
    const Rect wanted = Rect::around(points).grown(margin);
    for (const Wall& wall : m_terrain.walls()) {
        if (wall.blocks == Blocks::Both && wanted.intersects(Rect::around(wall.points)))
            walls.push_back(wall);
    }
    return std::make_shared<const Navigator>(
        walls, Rect::spanning(bounds.clamped(wanted.least()), bounds.clamped(wanted.greatest())), 0);
}

} // namespace patrol
