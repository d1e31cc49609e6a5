#include "core/steering/cover.h"

#include "core/geometry/angle.h"
#include "core/terrain/wall_index.h"

#include <array>
#include <limits>

namespace patrol::steering {

std::optional<Desire> avoid(const SteeringAgent& agent, const WallIndex& walls, double feelerLength)
{
    if (walls.empty() || feelerLength <= 0)
        return std::nullopt;
    const Body& body = agent.body;
    constexpr std::array<Vec2, 3> feelers{{{1, 0}, {0.5, 0.35}, {0.5, -0.35}}};

    // All the feelers count. Going by the nearest alone, it would turn from side to side into a corner.
    Vec2 push;
    Vec2 nearest;
    double urgency = 0;
    for (const Vec2 feeler : feelers) {
        const auto hit = walls.raycast(body.position, body.position + rotated(feeler, body.facing) * feelerLength);
        if (!hit)
            continue;
        const double closeness = 1 - distance(body.position, hit->point) / feelerLength;
        push += hit->normal * closeness;
        if (closeness > urgency) {
            urgency = closeness;
            nearest = hit->point;
        }
    }
    if (urgency == 0)
        return std::nullopt;

    const Vec2 away = normalised(push);
    const Vec2 along = perpendicular(cross(away, body.facing) < 0 ? -away : away);
    return Desire{agent.fullSpeedAlong(lerp(along, away, urgency)), nearest};
}

std::optional<Vec2> hidingPlace(const SteeringAgent& agent, Vec2 threat, double depth, const WallIndex& sightWalls,
                                const WallIndex& movementWalls, const Rect& bounds)
{
    constexpr double secondsToCover = 5;
    const Vec2 here = agent.body.position;
    const Rect area = Rect::spanning(here, here).grown(agent.maxSpeed * secondsToCover + depth);

    std::optional<Vec2> best;
    double bestGap = std::numeric_limits<double>::infinity();
    for (const Segment& edge : sightWalls.edgesNear(area)) {
        const Vec2 middle = lerp(edge.from, edge.to, 0.5);
        const Vec2 place = middle + normalised(middle - threat) * depth;
        const double gap = distanceSquared(here, place);
        if (gap < bestGap && bounds.contains(place) && !movementWalls.contains(place) &&
            sightWalls.separates(threat, place)) {
            best = place;
            bestGap = gap;
        }
    }
    return best;
}

} // namespace patrol::steering
