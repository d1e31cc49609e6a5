#include "core/simulation/player_state.h"

#include "core/simulation/stage_plan.h"
#include "core/simulation/state_archive.h"

namespace patrol {

PlayerState::PlayerState(const Stage& stage, Seed seed)
    : m_environment(&stage.environment()), m_locomotion(&stage.plan().playerLocomotion()),
      m_speed(stage.level().player->speed), m_random(seed, playerName)
{
    m_walker.position = m_locomotion->area.standingPlace(stage.level().player->position);
    if (const RoutePlan* route = stage.plan().playerRoute())
        m_routeFollower = RouteFollower(*route, {});
}

void PlayerState::step(std::optional<Vec2> input, const Fixtures& fixtures)
{
    m_givenFootsteps.reset();
    if (input)
        m_routeFollower = {};
    if (m_routeFollower.route())
        walkRoute(fixtures);
    else
        obey(input.value_or(Vec2{}), fixtures);
}

void PlayerState::moveTo(const PlayerMove& move)
{
    const Vec2 stride = move.place - m_walker.position;
    if (std::isnormal(lengthSquared(stride)))
        m_walker.facing = normalised(stride);
    m_walker.position = move.place;
    m_walker.velocity = stride * m_locomotion->tickRate;
    m_routeFollower = {};
    m_givenFootsteps = move.footsteps;
}

void PlayerState::transfer(StateArchive& archive)
{
    archive(m_random);
    m_walker.transfer(archive);
    if (archive.flag(m_routeFollower.route() != nullptr))
        m_routeFollower.transfer(archive, &m_walker);
    else
        m_routeFollower = {};
}

/// Routes are planned as if there were no doors, so the player waits at one that is shut.
void PlayerState::walkRoute(const Fixtures& fixtures)
{
    const PlayerState before = *this;
    m_routeFollower.step(m_walker, *m_locomotion, m_speed, m_random);
    const Vec2 from = before.m_walker.position;
    const Vec2 step = m_walker.position - from;
    const double radius = m_locomotion->area.radius();
    const DoorIndex& doors = m_environment->doors();
    if (step == Vec2{} || doors.passes(from, m_walker.position, radius, fixtures.doorOpen))
        return;

    // It goes as far as it can, which brings it within the door's reach however long its stride.
    *this = before;
    Vec2 stride = truncated(m_walker.pathFollower.isSet() ? m_walker.pathFollower.aim() - from : step, length(step));
    constexpr int halvings = 8;
    for (int attempt = 0; attempt < halvings; ++attempt) {
        stride = stride / 2;
        const Vec2 next = m_walker.position + stride;
        if (doors.passes(m_walker.position, next, radius, fixtures.doorOpen) &&
            m_locomotion->area.walls().passes(m_walker.position, next, radius))
            m_walker.position = next;
    }
    m_walker.velocity = (m_walker.position - from) * m_locomotion->tickRate;
}

void PlayerState::obey(Vec2 input, const Fixtures& fixtures)
{
    const Vec2 start = m_walker.position;
    const double strength = lengthSquared(input);
    if (std::isnormal(strength)) {
        m_walker.facing = normalised(input);
        m_walker.position = m_environment->slide(start, truncated(input, 1) * m_speed * m_locomotion->dt,
                                                 m_locomotion->area.radius(), fixtures);
    }
    m_walker.velocity = (m_walker.position - start) * m_locomotion->tickRate;
}

} // namespace patrol
