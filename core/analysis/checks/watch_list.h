#pragma once

#include "core/analysis/checks/rules.h"
#include "core/analysis/exposure/sight_mesh.h"
#include "core/analysis/tracks/door_schedule.h"

namespace patrol {

/// The places that no guard should see: the player's start, and the safe zones. The inspection must outlive it.
class WatchList {
public:
    /// Null stands for the start.
    using Target = const Zone*;

    struct Sighting {
        Tick tick = 0;
        Vec2 place;
    };

    explicit WatchList(const Inspection& inspection);

    const std::vector<Target>& targets() const { return m_targets; }
    std::optional<Sighting> firstSighting(Target target, const Track& track, const DoorSchedule& doors, Tick lastTick);

private:
    std::optional<Vec2> placeSeen(Target target, const Sensor& sensor, const Fixtures& fixtures);
    std::optional<Vec2> placeSeen(const Zone& zone, const Sensor& sensor, const ViewCone& cone, ViewTracer& tracer,
                                  const Fixtures& fixtures) const;

    const Environment& m_environment;
    double m_playerRadius;
    ViewTracer m_tracer;
    ViewTracer m_nearTracer;
    std::optional<Vec2> m_start;
    std::vector<Target> m_targets;
};

} // namespace patrol
