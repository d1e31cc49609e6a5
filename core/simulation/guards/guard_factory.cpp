#include "core/simulation/guards/guard_factory.h"

#include "core/geometry/angle.h"
#include "core/simulation/stage_plan.h"

namespace patrol {

namespace {

/// Toward the first waypoint in its order that it does not already stand on.
Vec2 alongFirstLeg(const GuardState& guard)
{
    const RoutePlan* route = guard.routeFollower.route();
    RouteCursor cursor = guard.routeFollower.cursor();
    Random random = guard.random;
    constexpr int mostRepeatedPoints = 16;
    for (int tried = 0; route && tried < mostRepeatedPoints; ++tried) {
        const WaypointPlan& stop = route->stop(cursor.index);
        if (distance(guard.post, stop.place) > 1e-9)
            return normalised(stop.place - guard.post);
        stop.drawWait(random); // As the guard will, before it picks where to go.
        route->advance(cursor, random);
    }
    return {1, 0};
}

void setLapClock(GuardState& guard)
{
    const RouteFollower& follower = guard.routeFollower;
    const RoutePlan* route = follower.route();
    if (!route || !route->lapSeconds() || !route->stopsInLap(follower.cursor()))
        return;
    auto plan = std::make_shared<const LapPlan>(follower, guard.post, guard.delayLeft, guard.plan->locomotion);
    if (!plan->feasible())
        return;
    guard.keepsLap = true;
    guard.routeFollower = RouteFollower(*route, follower.cursor(), RouteFollower::Holds::Always);
    guard.lapClock = LapClock(std::move(plan), follower.cursor());
}

GuardState freshGuard(const Guard& guard, const StagePlan::GuardPlan& guardPlan, Seed seed)
{
    const Locomotion& locomotion = guardPlan.behaviour->locomotion;
    GuardState fresh{.state = &guardPlan.behaviour->states.front(),
                     .speed = guard.speed,
                     .delayLeft = tickCountIn(guard.delay, locomotion.tickRate),
                     .plan = guardPlan.behaviour,
                     .random = Random(seed, guard.name)};
    if (guardPlan.route) {
        const int start = std::clamp(guard.start, 0, static_cast<int>(guardPlan.route->size()) - 1);
        fresh.routeFollower = RouteFollower(*guardPlan.route, {static_cast<std::uint32_t>(start), guard.reverse},
                                            RouteFollower::Holds::AtMeetings);
    }
    fresh.post = guardPlan.route && !guard.position ? guardPlan.route->stop(fresh.routeFollower.cursor().index).place
                                                    : locomotion.area.standingPlace(guard.position.value_or(Vec2{}));
    fresh.postFacing = guard.heading ? directionOf(*guard.heading) : alongFirstLeg(fresh);
    if (guard.position) {
        fresh.post = locomotion.area.standingPlace(*guard.position, fresh.postFacing);
        fresh.postFacing = guard.heading ? fresh.postFacing : alongFirstLeg(fresh);
    }
    fresh.sweepCentre = fresh.postFacing;
    fresh.walker.position = fresh.post;
    fresh.walker.facing = fresh.postFacing;
    fresh.ownTimers.resize(fresh.plan->ownTimers);
    if (fresh.plan->leashed && !fresh.onRound())
        fresh.leftRoundAt = fresh.post;
    setLapClock(fresh);
    return fresh;
}

std::shared_ptr<const RoutePlan> loopThrough(const std::vector<Vec2>& corners, const WalkableArea& area)
{
    Route loop;
    for (const Vec2 corner : corners)
        loop.points.push_back({.at = corner});
    return corners.empty() ? nullptr : std::make_shared<const RoutePlan>(loop, area);
}

} // namespace

GuardState startingGuard(const Stage& stage, std::size_t index, Seed seed)
{
    return freshGuard(stage.level().guards[index], stage.plan().guardPlan(index), seed);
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
        m_added.push_back({.name = nextName()});
    }
    const BehaviourPlan& behaviour = m_stage->plan().behaviour(order.behaviour);
    AddedGuardData& recruit = m_added[addedCount()];
    recruit.route = loopThrough(order.corners, behaviour.locomotion.area);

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
    return index < own.size() ? own[index].name : m_added[index - own.size()].name;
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
