#pragma once

#include "core/simulation/guards/behaviour_plan.h"
#include "core/simulation/guards/meetings.h"
#include "core/simulation/routes/route_plan.h"
#include "core/steering/vehicles_plan.h"

#include <deque>
#include <map>
#include <mutex>
#include <string_view>
#include <unordered_set>

namespace patrol {

/// What a Stage prepares for its worlds. Only the simulation itself looks inside.
class StagePlan {
public:
    struct GuardPlan {
        const BehaviourPlan* behaviour = nullptr;
        const RoutePlan* route = nullptr;
    };

    StagePlan(const Level& level, const Terrain& terrain);

    /// Of the level's guard with this index.
    const GuardPlan& guardPlan(std::size_t guard) const { return m_guardPlans[guard]; }
    /// The level's own, else a built-in one, else classic.
    const BehaviourPlan& behaviour(std::string_view name) const;
    /// Whether a guard or a vehicle of the level has this name.
    bool nameInUse(std::string_view name) const;
    const std::vector<Meeting>& meetings() const { return m_meetings; }
    /// Whether any of the level's guards keeps apart.
    bool keepsGuardsApart() const { return m_keepsGuardsApart; }

    const Locomotion& playerLocomotion() const { return m_playerLocomotion; }
    const RoutePlan* playerRoute() const { return m_playerRoute; }
    const VehiclesPlan& vehicles() const { return m_vehicles; }

private:
    void planGuards(const Terrain& terrain);
    void planMeetings();

    const Level& m_level;
    std::map<std::string_view, BehaviourPlan> m_behaviours;
    std::deque<BehaviourPlan> m_overridden;
    std::deque<RoutePlan> m_routes;
    std::vector<GuardPlan> m_guardPlans;
    std::vector<Meeting> m_meetings;
    bool m_keepsGuardsApart = false;
    Locomotion m_playerLocomotion;
    const RoutePlan* m_playerRoute = nullptr;
    VehiclesPlan m_vehicles;
    // Few runs add guards, so the names are gathered only when asked for.
    mutable std::once_flag m_namesGathered;
    mutable std::unordered_set<std::string_view> m_names;
};

} // namespace patrol
