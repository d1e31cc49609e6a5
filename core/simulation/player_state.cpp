#include "core/simulation/player_state.h"

#include "core/perception/hearing.h"
#include "core/simulation/stage_plan.h"

namespace patrol {

PlayerState::PlayerState(const Stage& stage, Seed seed)
    : m_locomotion(&stage.plan().playerLocomotion()), m_speed(stage.level().player->speed), m_random(seed, playerName)
{
    m_walker.position = m_locomotion->area.standingPlace(stage.level().player->position);
    if (const RoutePlan* route = stage.plan().playerRoute())
        m_routeFollower = RouteFollower(*route, {});
}

void PlayerState::step(std::optional<Vec2> input)
{
    if (input)
        m_routeFollower = {};
    if (m_routeFollower.route())
        m_routeFollower.step(m_walker, *m_locomotion, m_speed, m_random);
    else
        obey(input.value_or(Vec2{}));
}

void PlayerState::obey(Vec2 input)
{
    const Vec2 start = m_walker.position;
    const double strength = lengthSquared(input);
    if (std::isnormal(strength)) {
        m_walker.facing = normalised(input);
        m_walker.position = m_locomotion->area.slide(start, truncated(input, 1) * m_speed * m_locomotion->dt);
    }
    m_walker.velocity = (m_walker.position - start) * m_locomotion->tickRate;
}

bool PlayerState::noisy() const
{
    return isLoud(length(m_walker.velocity), m_speed);
}

} // namespace patrol
