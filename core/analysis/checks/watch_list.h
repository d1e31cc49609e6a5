#pragma once

#include "core/analysis/checks/rules.h"
#include "core/analysis/exposure/sight_mesh.h"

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
    std::optional<Sighting> firstSighting(Target target, const Track& track, Tick lastTick);

private:
    std::optional<Vec2> placeSeen(const Zone& zone, const ViewCone& cone);

    const WallIndex& m_walls;
    ViewTracer m_tracer;
    std::optional<Vec2> m_start;
    std::vector<Target> m_targets;
};

} // namespace patrol
