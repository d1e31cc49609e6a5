#include "core/analysis/trials/bot.h"

#include "core/analysis/trials/body_avoidance.h"
#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol {

namespace {

/// An octagon round each guard who has no route, wide enough that body avoidance has nothing to add.
std::vector<Wall> postsAsWalls(const std::shared_ptr<const Stage>& stage)
{
    const Level& level = stage->level();
    const World world(stage, level.seed, PlayerPresence::Absent);
    std::vector<Wall> walls;
    for (std::size_t index = 0; index < level.guards.size(); ++index) {
        if (!level.guards[index].route.empty())
            continue;
        const GuardView guard = world.guard(index);
        const double apart = (guard.behaviour->radius + level.player->radius) * (1 + bodyCushion);
        const double toCorner = (apart - level.player->radius) / directionOf(22.5).x;
        if (toCorner <= 0)
            continue;
        Wall& wall = walls.emplace_back();
        for (int corner = 0; corner < 8; ++corner)
            wall.points.push_back(guard.position + directionOf(22.5 + 45 * corner) * toCorner);
    }
    return walls;
}

Fixtures withDoorsOpen(Fixtures fixtures)
{
    fixtures.doorOpen.assign(fixtures.doorOpen.size(), true);
    return fixtures;
}

} // namespace

BotSetup::BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart)
    : stage(*levelStage), area(stage.terrain(), stage.level().player->radius), start(playerStart),
      speed(stage.level().player->speed), stride(speed / stage.level().tickRate),
      fixtures(withDoorsOpen(stage.environment().fixturesAtRest()))
{
    Level obstacles;
    obstacles.walls = postsAsWalls(levelStage);
    if (obstacles.walls.empty())
        return;
    obstacles.bounds = stage.level().bounds;
    obstacles.walls.insert(obstacles.walls.end(), stage.level().walls.begin(), stage.level().walls.end());
    m_areaWithPosts.emplace(m_terrainWithPosts.emplace(obstacles), area.radius());
}

Path BotSetup::wayFrom(Vec2 place) const
{
    const std::optional<Goal>& goal = stage.level().goal;
    if (!goal)
        return {{place}, 0};
    if (m_areaWithPosts) {
        Path way = m_areaWithPosts->approach(place, goal->position);
        if (distance(way.points.back(), goal->position) <= goal->radius)
            return way;
    }
    return area.approach(place, goal->position);
}

bool isAfterPlayer(const GuardView& guard)
{
    return guard.seesPlayer || guard.hearsPlayer || isChasing(guard.behaviour->states[guard.state].action);
}

std::vector<GuardView> guardsInView(const World& world, Vec2 place, double margin)
{
    const WallIndex& walls = world.stage().terrain().sightWalls();
    std::vector<GuardView> guards;
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        const GuardView guard = world.guard(index);
        const double reach = std::max(guard.cone.range, guard.sensor.hearingRange) + margin;
        if (distanceSquared(guard.position, place) <= reach * reach && !walls.separates(place, guard.position))
            guards.push_back(guard);
    }
    return guards;
}

} // namespace patrol
