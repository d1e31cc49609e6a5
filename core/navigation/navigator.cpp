#include "core/navigation/navigator.h"

#include "core/geometry/polygon.h"
#include "core/navigation/floor.h"
#include "core/navigation/mesh/floor_plan.h"
#include "core/navigation/search/path_search.h"
#include "core/navigation/search/tight_path.h"
#include "core/terrain/wall_index.h"

#include <algorithm>

namespace patrol {

namespace {

/// Even a point keeps a hair's breadth from walls. That gives thin walls two sides and seals those that touch.
double hairsBreadth(double grain)
{
    return std::max(32 * grain, 0x1p-18);
}

Clearance clearanceFor(double radius, double grain)
{
    // A little under the radius, which sliding forgives, so that a corridor as wide as the walker stays open.
    const double distance = radius - 4 * grain;
    return distance > hairsBreadth(grain) ? Clearance{distance, 22.5} : Clearance{hairsBreadth(grain), 90};
}

Path pathThrough(std::vector<Vec2> points)
{
    const double length = polylineLength(points);
    return {std::move(points), length};
}

} // namespace

struct Navigator::Data {
    Data(std::span<const Wall> levelWalls, const Rect& levelBounds, double walkerRadius)
        : ownWalls(std::in_place, levelWalls, Blocks::Movement, levelBounds), walls(*ownWalls), bounds(levelBounds),
          radius(walkerRadius), grain(walls.grain())
    {
        if (!walls.empty())
            ownFloor = floorOf(levelWalls, bounds);
    }

    Data(std::span<const Wall> levelWalls, const WallIndex& index, const Rect& levelBounds, double walkerRadius,
         const FloorCache& cache)
        : walls(index), bounds(levelBounds), radius(walkerRadius), grain(walls.grain()), shapes(levelWalls),
          floors(&cache)
    {
    }

    std::shared_ptr<const Floor> floorOf(std::span<const Wall> levelWalls, const Rect& area) const
    {
        return std::make_shared<const Floor>(floorPlan(levelWalls, area, clearanceFor(radius, grain), grain));
    }

    std::shared_ptr<const Floor> wholeFloor() const
    {
        return floors ? floors->get(radius, [this] { return floorOf(shapes, bounds); }) : ownFloor;
    }

    /// The shortest way, if meshing a small part of the level is enough to prove it so.
    std::optional<Path> searchNearby(Vec2 from, Vec2 to) const
    {
        if (!floors)
            return std::nullopt;
        const double gap = distance(from, to);
        for (double margin = std::max({gap / 4, 8 * radius, bounds.width / 1024});; margin *= 2) {
            const Rect wanted = Rect::spanning(from, to).grown(margin);
            const Rect area = Rect::spanning(bounds.clamped(wanted.least()), bounds.clamped(wanted.greatest()));
            if (8 * area.width * area.height >= bounds.width * bounds.height)
                return std::nullopt;
            const double leastThatLeaves = length({gap, 2 * margin});
            if (auto path = search(*floorOf(shapes, area), from, to); path && path->length <= leastThatLeaves)
                return path;
        }
    }

    /// Between two places where the walker can stand.
    std::optional<Path> search(Vec2 from, Vec2 to, PathQuality quality) const
    {
        auto nearby = searchNearby(from, to);
        return nearby ? nearby : search(*wholeFloor(), from, to, quality);
    }

    std::optional<Path> search(const Floor& floor, Vec2 from, Vec2 to,
                               PathQuality quality = PathQuality::Shortest) const
    {
        return search(floor, from, locationsFor(floor, from), to, locationsFor(floor, to), quality);
    }

    bool canStand(Vec2 point) const { return bounds.contains(point) && (walls.empty() || walls.fits(point, radius)); }

    bool clearBetween(Vec2 from, Vec2 to) const
    {
        return walls.passes(from, to, radius) || (radius == 0 && leavesWall(from, to));
    }

    /// A point may stand exactly on a wall, where the smallest disc cannot.
    bool leavesWall(Vec2 from, Vec2 to) const
    {
        const double hair = hairsBreadth(grain);
        return !(walls.fits(from, hair) && walls.fits(to, hair)) && !walls.separates(from, to);
    }

    /// The floor stops a little short of corners, so a walker that is pressed against one must step on to it.
    std::vector<MeshLocation> locationsFor(const Floor& floor, Vec2 point) const
    {
        if (const auto location = floor.locationAt(point / grain))
            return {*location};
        const double reach = std::max(radius, 1024 * hairsBreadth(grain));
        return floor.locationsAround(point / grain, reach / grain,
                                     [&](Vec2 place) { return canShuffle(point, place * grain); });
    }

    /// Whether a few steps get the walker there, sliding round the corner that it may be pressed against.
    bool canShuffle(Vec2 from, Vec2 to) const
    {
        constexpr int mostSteps = 8;
        if (radius <= hairsBreadth(grain))
            return !walls.separates(from, to);
        for (int step = 0; step < mostSteps; ++step) {
            if (walls.passes(from, to, radius))
                return true;
            from = walls.slide(from, to - from, radius);
        }
        return false;
    }

    std::optional<Path> search(const Floor& floor, Vec2 from, const std::vector<MeshLocation>& starts, Vec2 to,
                               const std::vector<MeshLocation>& goals, PathQuality quality) const
    {
        const double stretch = quality == PathQuality::Rough ? 1.2 : 1;
        std::optional<Path> shortest;
        for (const MeshLocation& start : starts) {
            for (const MeshLocation& goal : goals) {
                if (floor.islandOf(start) != floor.islandOf(goal))
                    continue;
                const auto turns = shortestTurns(floor.mesh(), floor.landmarks(), start, goal, stretch);
                if (!turns)
                    continue;
                Path path = joinUp(from, start, *turns, goal, to);
                if (!shortest || path.length < shortest->length)
                    shortest = std::move(path);
            }
        }
        return shortest;
    }

    Path joinUp(Vec2 from, const MeshLocation& start, const std::vector<Vec2>& turns, const MeshLocation& goal,
                Vec2 to) const
    {
        std::vector<Vec2> points{from, start.point * grain};
        for (const Vec2 turn : turns)
            points.push_back(bounds.clamped(turn * grain));
        points.insert(points.end(), {goal.point * grain, to});
        for (int end = 0; end < 2; ++end) {
            trimFirstStep(points);
            std::ranges::reverse(points);
        }
        return pathThrough(std::move(points));
    }

    /// Drops the step on to the floor where the walker can do without it.
    void trimFirstStep(std::vector<Vec2>& points) const
    {
        if (distance(points[0], points[1]) < 2 * grain) {
            points.erase(points.begin() + 1);
            return;
        }
        while (points.size() > 3 && walls.passes(points[0], points[2], radius)) {
            points.erase(points.begin() + 1);
            if (radius == 0) // Its turns are needed to find the walls' corners.
                return;
        }
    }

    /// From a place where the walker can stand.
    Path approach(Vec2 from, Vec2 wanted, PathQuality quality) const
    {
        const Vec2 to = walls.nearestFree(wanted, radius);
        const bool free = canStand(to);
        if (free && clearBetween(from, to))
            return pathThrough({from, to});
        std::optional<Path> path = free ? search(from, to, quality) : std::nullopt;
        if (path)
            return std::move(*path);
        const auto whole = wholeFloor();
        const Floor& floor = *whole;
        if (const std::vector<MeshLocation> starts = locationsFor(floor, from); !starts.empty()) {
            const MeshLocation nearest = floor.nearestOn(floor.islandOf(starts.front()), wanted / grain);
            const Vec2 end = bounds.clamped(nearest.point * grain);
            // A walker that is pressed against a corner is already nearer than the floor goes.
            if (distance(end, wanted) < distance(from, wanted) - 4 * grain)
                path = search(floor, from, starts, end, {nearest}, quality);
        }
        return path ? std::move(*path) : pathThrough({from, from});
    }

    std::optional<WallIndex> ownWalls;
    const WallIndex& walls;
    Rect bounds;
    double radius;
    double grain;
    std::shared_ptr<const Floor> ownFloor; ///< None if there are no walls, when every way is straight.
    // These serve instead of it, for a navigator that keeps no mesh.
    std::span<const Wall> shapes;
    const FloorCache* floors = nullptr;
};

Navigator::Navigator(std::span<const Wall> walls, const Rect& bounds, double radius)
    : m_data(std::make_unique<Data>(walls, bounds, radius))
{
}

Navigator::Navigator(std::span<const Wall> walls, const WallIndex& index, const Rect& bounds, double radius,
                     const FloorCache& floors)
    : m_data(std::make_unique<Data>(walls, index, bounds, radius, floors))
{
}

Navigator::~Navigator() = default;

std::optional<Path> Navigator::shortestPath(Vec2 from, Vec2 to) const
{
    if (!m_data->canStand(from) || !m_data->canStand(to))
        return std::nullopt;
    if (m_data->clearBetween(from, to))
        return pathThrough({from, to});
    auto path = m_data->search(from, to, PathQuality::Shortest);
    if (!path || m_data->radius > 0)
        return path;
    return pathThrough(pulledTight(path->points, m_data->walls, m_data->bounds, 2 * hairsBreadth(m_data->grain)));
}

Path Navigator::approach(Vec2 from, Vec2 to, PathQuality quality) const
{
    if (m_data->canStand(from))
        return m_data->approach(from, to, quality);
    const Vec2 start = m_data->walls.nearestFree(from, m_data->radius);
    if (!m_data->canStand(start))
        return pathThrough({from, from});
    std::vector<Vec2> points = m_data->approach(start, to, quality).points;
    points.insert(points.begin(), from);
    return pathThrough(std::move(points));
}

bool Navigator::connected(Vec2 from, Vec2 to) const
{
    if (!m_data->canStand(from) || !m_data->canStand(to))
        return false;
    if (m_data->walls.empty() || (m_data->floors && (m_data->clearBetween(from, to) || m_data->searchNearby(from, to))))
        return true;
    const auto whole = m_data->wholeFloor();
    const Floor& floor = *whole;
    const std::vector<MeshLocation> goals = m_data->locationsFor(floor, to);
    for (const MeshLocation& start : m_data->locationsFor(floor, from)) {
        for (const MeshLocation& goal : goals) {
            if (floor.islandOf(start) == floor.islandOf(goal))
                return true;
        }
    }
    return m_data->clearBetween(from, to);
}

bool Navigator::straight(Vec2 from, Vec2 to) const
{
    return m_data->canStand(from) && m_data->canStand(to) && m_data->clearBetween(from, to);
}

} // namespace patrol
