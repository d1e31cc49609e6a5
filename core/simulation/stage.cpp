#include "core/simulation/stage.h"

#include "core/perception/environment.h"
#include "core/simulation/mission/mission_plan.h"
#include "core/simulation/stage_plan.h"

namespace patrol {

Stage::Stage(std::shared_ptr<const Level> level, std::shared_ptr<const Terrain> terrain)
    : m_level(std::move(level)),
      m_terrain(terrain && terrain->fits(*m_level) ? std::move(terrain) : std::make_shared<const Terrain>(*m_level)),
      m_environment(std::make_unique<const Environment>(*m_level, *m_terrain)),
      m_mission(std::make_unique<const MissionPlan>(*m_level)),
      m_plan(std::make_unique<const StagePlan>(*m_level, *m_terrain))
{
}

Stage::~Stage() = default;

Tick Stage::toTicks(double seconds) const
{
    return ticksIn(seconds, m_level->tickRate);
}

double Stage::toSeconds(Tick ticks) const
{
    return static_cast<double>(ticks) / m_level->tickRate;
}

std::shared_ptr<const Stage> makeStage(Level level)
{
    return std::make_shared<const Stage>(std::make_shared<const Level>(std::move(level)));
}

} // namespace patrol
