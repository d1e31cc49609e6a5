#include "core/analysis/trials/bot.h"

#include "core/analysis/trials/body_avoidance.h"
#include "core/analysis/trials/itinerary.h"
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

std::optional<Goal> targetOf(const Level& level, const Errand& errand)
{
    return errand.item ? Goal{{}, level.items[*errand.item].position, level.items[*errand.item].radius} : level.goal;
}

} // namespace

BotSetup::BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart, const Errand& errand)
    : m_terrain(terrainAmong(*levelStage, errand.locked)), stage(*levelStage),
      area(*m_terrain, stage.level().player->radius), start(playerStart), target(targetOf(stage.level(), errand)),
      speed(stage.level().player->speed), stride(speed / stage.level().tickRate),
      doorsOpen{OpenDoors(errand.locked.size(), true), errand.lightOn}, m_locked(errand.locked)
{
    if (std::vector<Wall> posts = postsAsWalls(levelStage); !posts.empty()) {
        m_terrainWithPosts = terrainAmong(stage, m_locked, std::move(posts));
        m_areaWithPosts.emplace(*m_terrainWithPosts, area.radius());
    }
}

BotSetup::BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart)
    : BotSetup(levelStage, playerStart,
               {.locked = std::vector<bool>(levelStage->level().doors.size()),
                .lightOn = levelStage->environment().fixturesAtRest().lightOn})
{
}

Path BotSetup::wayFrom(Vec2 place) const
{
    if (!target)
        return {{place}, 0};
    if (m_areaWithPosts) {
        Path way = m_areaWithPosts->approach(place, target->position);
        if (distance(way.points.back(), target->position) <= target->radius)
            return way;
    }
    return area.approach(place, target->position);
}

Fixtures BotSetup::fixturesBetween(Vec2 guard, Vec2 player) const
{
    const DoorIndex& doors = stage.environment().doors();
    Fixtures fixtures = doorsOpen;
    for (std::uint32_t door = 0; door < m_locked.size(); ++door) {
        const double reach = stage.level().doors[door].reach + area.radius();
        fixtures.doorOpen[door] =
            doors.distanceTo(door, guard) <= reach || (!m_locked[door] && doors.distanceTo(door, player) <= reach);
    }
    return fixtures;
}

// Shutting a door only ever hides, so the cheap test with all of them open comes first.
bool BotSetup::wouldSee(const Sensor& sensor, Vec2 place) const
{
    const auto with = [&](const Fixtures& fixtures) {
        return stage.environment().sees(sensor, place, area.radius(), fixtures);
    };
    return with(doorsOpen) && (m_locked.empty() || with(fixturesBetween(sensor.cone.eye, place)));
}

bool BotSetup::wouldHear(const Sensor& sensor, Vec2 place, Footsteps footsteps) const
{
    const auto with = [&](const Fixtures& fixtures) {
        return stage.environment().hears(sensor, place, footsteps, fixtures);
    };
    return with(doorsOpen) && (m_locked.empty() || with(fixturesBetween(sensor.cone.eye, place)));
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
