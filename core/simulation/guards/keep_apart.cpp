#include "core/simulation/guards/keep_apart.h"

#include "core/geometry/angle.h"
#include "core/steering/neighbour_grid.h"

namespace patrol {

namespace {

using GuardPair = std::pair<GuardState*, GuardState*>;

double radiusOf(const GuardState& guard)
{
    return guard.plan->locomotion.area.radius();
}

/// With room to spare, for those whom the pushing brings together.
std::vector<GuardPair> nearPairs(std::span<GuardState* const> crowd)
{
    std::vector<Body> bodies;
    double range = 0;
    for (const GuardState* guard : crowd) {
        bodies.push_back(guard->walker);
        range = std::max(range, 5 * radiusOf(*guard));
    }
    NeighbourGrid grid;
    grid.fill(bodies, range);
    std::vector<GuardPair> pairs;
    for (std::uint32_t index = 0; index < crowd.size(); ++index) {
        grid.forEachRunNear(bodies[index].position, range, [&](std::span<const NeighbourGrid::Entry> run) {
            for (const NeighbourGrid::Entry& other : run) {
                if (other.index > index && distanceSquared(other.position, bodies[index].position) < range * range)
                    pairs.emplace_back(crowd[index], crowd[other.index]);
            }
        });
    }
    return pairs;
}

void shove(GuardState& guard, Vec2 step)
{
    guard.walker.position = guard.plan->locomotion.area.slide(guard.walker.position, step);
    guard.jostled = true;
}

/// Returns whether they overlapped.
bool part(GuardState& one, GuardState& other)
{
    const double room = radiusOf(one) + radiusOf(other);
    const Vec2 between = other.walker.position - one.walker.position;
    const double gap = length(between);
    if (gap >= room)
        return false;
    // A little askew, so that two who meet head on step round each other, and a little extra, so that a queue settles.
    static const Vec2 askew = directionOf(15);
    const Vec2 direction = rotated(gap > 1e-9 ? between / gap : perpendicular(one.walker.facing), askew);
    const Vec2 step = direction * ((1.04 * room - gap) / 2);
    shove(one, -step);
    shove(other, step);
    return true;
}

} // namespace

void keepApart(std::span<GuardState> guards)
{
    std::vector<GuardState*> crowd;
    for (GuardState& guard : guards) {
        if (!guard.plan->behaviour.keepApart)
            continue;
        guard.jostled = false;
        if (!guard.onRound())
            crowd.push_back(&guard);
    }
    if (crowd.size() < 2)
        return;

    constexpr int mostPasses = 32;
    const std::vector<GuardPair> pairs = nearPairs(crowd);
    bool moved = true;
    for (int pass = 0; pass < mostPasses && moved; ++pass) {
        moved = false;
        for (const auto& [one, other] : pairs)
            moved = part(*one, *other) || moved;
    }
    for (GuardState* guard : crowd) {
        if (guard->jostled)
            guard->walker.pathFollower.rejoin(guard->walker.position, guard->plan->locomotion);
    }
}

} // namespace patrol
