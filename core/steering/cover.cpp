#include "core/steering/cover.h"

#include "core/geometry/angle.h"
#include "core/terrain/wall_index.h"

#include <algorithm>
#include <array>
#include <functional>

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
    const double furthest = agent.maxSpeed * secondsToCover + depth;

    struct Candidate {
        double gap = 0;
        std::size_t order = 0;
        Vec2 place;

        bool operator>(const Candidate& other) const
        {
            return std::pair{gap, order} > std::pair{other.gap, other.order};
        }
    };

    // Cover is mostly near, so the search widens only until no wall beyond it could offer a nearer place.
    for (double reach = std::min(furthest, std::max(1.5 * depth, furthest / 8));;) {
        std::vector<Candidate> places;
        for (const Segment& edge : sightWalls.edgesNear(Rect::spanning(here, here).grown(reach))) {
            const Vec2 middle = lerp(edge.from, edge.to, 0.5);
            const Vec2 place = middle + normalised(middle - threat) * depth;
            const double gap = distanceSquared(here, place);
            places.push_back({gap, places.size(), place});
        }
        std::optional<Vec2> best;
        std::ranges::make_heap(places, std::greater<>{});
        for (; !best && !places.empty(); places.pop_back()) {
            std::ranges::pop_heap(places, std::greater<>{});
            const Vec2 place = places.back().place;
            if (bounds.contains(place) && !movementWalls.contains(place) && sightWalls.separates(threat, place))
                best = place;
        }
        const double needed = std::min(furthest, best ? (distance(here, *best) + depth) * 1.001 : 2 * reach);
        if (needed <= reach)
            return best;
        reach = needed;
    }
}

} // namespace patrol::steering
