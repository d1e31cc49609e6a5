#pragma once

#include "core/model/level.h"
#include "core/navigation/terrain.h"
#include "core/simulation/event.h"

#include <memory>

namespace patrol {

class Environment;
class StagePlan;
struct MissionPlan;

/// A level made ready to run: names resolved, times in ticks, walls indexed. Immutable, so any number of worlds on
/// any threads can share one. The level must be valid, as one that was read from a file is.
class Stage {
public:
    /// `terrain` is used if it fits the level, which saves building it again after an edit that spared the walls.
    explicit Stage(std::shared_ptr<const Level> level, std::shared_ptr<const Terrain> terrain = nullptr);
    ~Stage();

    const Level& level() const { return *m_level; }
    const Terrain& terrain() const { return *m_terrain; }
    const std::shared_ptr<const Terrain>& sharedTerrain() const { return m_terrain; }
    const Environment& environment() const { return *m_environment; }
    const MissionPlan& mission() const { return *m_mission; }
    const StagePlan& plan() const { return *m_plan; }

    /// Rounded to the nearest whole tick.
    Tick toTicks(double seconds) const;
    double toSeconds(Tick ticks) const;

private:
    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Terrain> m_terrain;
    std::unique_ptr<const Environment> m_environment;
    std::unique_ptr<const MissionPlan> m_mission;
    std::unique_ptr<const StagePlan> m_plan;
};

std::shared_ptr<const Stage> makeStage(Level level);

} // namespace patrol
