#include "core/navigation/navigator.h"

#include "core/geometry/polygon.h"
#include "core/navigation/floor.h"
#include "core/navigation/floor_plan.h"
#include "core/navigation/path_search.h"
#include "core/navigation/tight_path.h"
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
        : walls(levelWalls, Blocks::Movement, levelBounds), bounds(levelBounds), radius(walkerRadius),
          grain(walls.grain())
    {
        if (!walls.empty())
            floor.emplace(floorPlan(levelWalls, bounds, clearanceFor(radius, grain), grain));
    }

    bool canStand(Vec2 point) const { return bounds.contains(point) && (!floor || walls.fits(point, radius)); }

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
    std::vector<MeshLocation> locationsFor(Vec2 point) const
    {
        if (const auto location = floor->locationAt(point / grain))
            return {*location};
        const double reach = std::max(radius, 1024 * hairsBreadth(grain));
        return floor->locationsAround(point / grain, reach / grain,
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

    std::optional<Path> search(Vec2 from, const std::vector<MeshLocation>& starts, Vec2 to,
                               const std::vector<MeshLocation>& goals) const
    {
        std::optional<Path> shortest;
        for (const MeshLocation& start : starts) {
            for (const MeshLocation& goal : goals) {
                if (floor->islandOf(start) != floor->islandOf(goal))
                    continue;
                const auto turns = shortestTurns(floor->mesh(), floor->landmarks(), start, goal);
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
    Path approach(Vec2 from, Vec2 wanted) const
    {
        const Vec2 to = walls.nearestFree(wanted, radius);
        const bool free = canStand(to);
        if (free && clearBetween(from, to))
            return pathThrough({from, to});
        const std::vector<MeshLocation> starts = locationsFor(from);
        std::optional<Path> path = free ? search(from, starts, to, locationsFor(to)) : std::nullopt;
        if (!path && !starts.empty()) {
            const MeshLocation nearest = floor->nearestOn(floor->islandOf(starts.front()), wanted / grain);
            const Vec2 end = bounds.clamped(nearest.point * grain);
            // A walker that is pressed against a corner is already nearer than the floor goes.
            if (distance(end, wanted) < distance(from, wanted) - 4 * grain)
                path = search(from, starts, end, {nearest});
        }
        return path ? std::move(*path) : pathThrough({from, from});
    }

    WallIndex walls;
    Rect bounds;
    double radius;
    double grain;
    std::optional<Floor> floor; ///< None if there are no walls, when every way is straight.
};

Navigator::Navigator(std::span<const Wall> walls, const Rect& bounds, double radius)
    : m_data(std::make_unique<Data>(walls, bounds, radius))
{
}

Navigator::~Navigator() = default;

std::optional<Path> Navigator::shortestPath(Vec2 from, Vec2 to) const
{
    if (!m_data->canStand(from) || !m_data->canStand(to))
        return std::nullopt;
    if (m_data->clearBetween(from, to))
        return pathThrough({from, to});
    auto path = m_data->search(from, m_data->locationsFor(from), to, m_data->locationsFor(to));
    if (!path || m_data->radius > 0)
        return path;
    return pathThrough(pulledTight(path->points, m_data->walls, m_data->bounds, 2 * hairsBreadth(m_data->grain)));
}

Path Navigator::approach(Vec2 from, Vec2 to) const
{
    if (m_data->canStand(from))
        return m_data->approach(from, to);
    const Vec2 start = m_data->walls.nearestFree(from, m_data->radius);
    if (!m_data->canStand(start))
        return pathThrough({from, from});
    std::vector<Vec2> points = m_data->approach(start, to).points;
    points.insert(points.begin(), from);
    return pathThrough(std::move(points));
}

bool Navigator::connected(Vec2 from, Vec2 to) const
{
    if (!m_data->canStand(from) || !m_data->canStand(to))
        return false;
    if (!m_data->floor)
        return true;
    const std::vector<MeshLocation> goals = m_data->locationsFor(to);
    for (const MeshLocation& start : m_data->locationsFor(from)) {
        for (const MeshLocation& goal : goals) {
            if (m_data->floor->islandOf(start) == m_data->floor->islandOf(goal))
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
