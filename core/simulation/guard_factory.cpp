#include "core/simulation/guard_factory.h"

#include "core/geometry/angle.h"
#include "core/simulation/stage_plan.h"

namespace patrol {

namespace {

/// Toward the first waypoint in its order that it does not already stand on.
Vec2 alongFirstLeg(const GuardState& guard)
{
    const RoutePlan* route = guard.round.route();
    RouteCursor cursor = guard.round.cursor();
    Random random = guard.random;
    constexpr int mostRepeatedPoints = 16;
    for (int tried = 0; route && tried < mostRepeatedPoints; ++tried) {
        const Stop& stop = route->stop(cursor.index);
        if (distance(guard.post, stop.place) > 1e-9)
            return normalised(stop.place - guard.post);
        stop.drawWait(random); // As the guard will, before it picks where to go.
        cursor.advance(route->mode(), route->size(), random);
    }
    return {1, 0};
}

GuardState freshGuard(const Guard& guard, const StagePlan::Role& role, Seed seed)
{
    const Gait& gait = role.behaviour->gait;
    GuardState fresh{.plan = role.behaviour,
                     .state = &role.behaviour->states.front(),
                     .speed = guard.speed,
                     .delayLeft = tickCountIn(guard.delay, gait.tickRate),
                     .random = Random(seed, guard.name)};
    if (role.route) {
        const int start = std::clamp(guard.start, 0, static_cast<int>(role.route->size()) - 1);
        fresh.round = Round(*role.route, {static_cast<std::uint32_t>(start), guard.reverse});
    }
    fresh.post = role.route && !guard.position ? role.route->stop(fresh.round.cursor().index).place
                                               : gait.ground.standingPlace(guard.position.value_or(Vec2{}));
    fresh.postFacing = guard.heading ? directionOf(*guard.heading) : alongFirstLeg(fresh);
    fresh.sweepCentre = fresh.postFacing;
    fresh.walker.position = fresh.post;
    fresh.walker.facing = fresh.postFacing;
    return fresh;
}

std::shared_ptr<const RoutePlan> loopThrough(const std::vector<Vec2>& corners, const Ground& ground)
{
    Route loop;
    for (const Vec2 corner : corners)
        loop.points.push_back({.at = corner});
    return corners.empty() ? nullptr : std::make_shared<const RoutePlan>(loop, ground);
}

} // namespace

GuardState startingGuard(const Stage& stage, std::size_t index, Seed seed)
{
    return freshGuard(stage.level().guards[index], stage.plan().role(index), seed);
}

GuardFactory::GuardFactory(const Stage& stage, Seed seed)
    : m_stage(&stage), m_seed(seed), m_pool(stage.level().guards.size())
{
    reset();
}

GuardIndex GuardFactory::add(const AddedGuard& order)
{
    if (spareCount() == 0) {
        m_pool.emplace_back();
        m_recruits.push_back({.name = nextName()});
    }
    const BehaviourPlan& behaviour = m_stage->plan().behaviour(order.behaviour);
    Recruit& recruit = m_recruits[addedCount()];
    recruit.route = loopThrough(order.corners, behaviour.gait.ground);

    Guard guard;
    guard.name = recruit.name;
    guard.speed = order.speed;
    m_pool[m_onDuty] = freshGuard(guard, {&behaviour, recruit.route.get()}, m_seed);
    return static_cast<GuardIndex>(m_onDuty++);
}

void GuardFactory::reset()
{
    m_onDuty = m_stage->level().guards.size();
    for (std::size_t index = 0; index < m_onDuty; ++index)
        m_pool[index] = startingGuard(*m_stage, index, m_seed);
}

std::string_view GuardFactory::nameOf(std::size_t index) const
{
    const std::vector<Guard>& own = m_stage->level().guards;
    return index < own.size() ? own[index].name : m_recruits[index - own.size()].name;
}

std::string GuardFactory::nextName()
{
    while (true) {
        std::string name = "Patrol" + std::to_string(++m_lastNumber);
        if (!m_stage->plan().nameInUse(name))
            return name;
    }
}

} // namespace patrol
