#include "core/simulation/stage_plan.h"

#include "core/model/built_in_behaviours.h"

#include <unordered_map>

namespace patrol {

StagePlan::StagePlan(const Level& level, const Terrain& terrain)
    : m_level(level), m_playerLocomotion(terrain, level.tickRate, level.player ? level.player->radius : 0, 0, {}),
      m_vehicles(level, terrain.movementWalls(), terrain.sightWalls())
{
    for (const auto list : {std::span(level.behaviours), builtInBehaviours()}) {
        for (const Behaviour& behaviour : list)
            m_behaviours.try_emplace(behaviour.name, behaviour, Guard{}, terrain, level.tickRate);
    }
    planGuards(terrain);
    planMeetings();
}

void StagePlan::planGuards(const Terrain& terrain)
{
    struct Plans {
        const Route* route = nullptr;
        std::map<double, const RoutePlan*> byRadius;
    };
    std::unordered_map<std::string_view, Plans> routes(m_level.routes.size());
    for (const Route& route : m_level.routes) {
        if (!route.name.empty() && !route.points.empty())
            routes.try_emplace(route.name, Plans{&route});
    }
    const auto planFor = [&](std::string_view name, const WalkableArea& area) -> const RoutePlan* {
        const auto found = routes.find(name);
        if (found == routes.end())
            return nullptr;
        const RoutePlan*& plan = found->second.byRadius[area.radius()];
        if (!plan)
            plan = &m_routes.emplace_back(*found->second.route, area);
        return plan;
    };

    m_guardPlans.reserve(m_level.guards.size());
    for (const Guard& guard : m_level.guards) {
        const BehaviourPlan& shared = behaviour(guard.behaviour);
        const BehaviourPlan& plan = overridesBehaviour(guard)
                                        ? m_overridden.emplace_back(shared.behaviour, guard, terrain, m_level.tickRate)
                                        : shared;
        m_keepsGuardsApart = m_keepsGuardsApart || plan.behaviour.keepApart;
        m_guardPlans.push_back({&plan, planFor(guard.route, plan.locomotion.area)});
    }
    if (m_level.player)
        m_playerRoute = planFor(m_level.player->route, m_playerLocomotion.area);
}

void StagePlan::planMeetings()
{
    std::map<std::string_view, std::vector<GuardIndex>> byName;
    for (GuardIndex guard = 0; guard < m_guardPlans.size(); ++guard) {
        const RoutePlan* route = m_guardPlans[guard].route;
        for (std::size_t stop = 0; route && route->hasMeetings() && stop < route->size(); ++stop) {
            if (route->meetingAt(stop).empty())
                continue;
            std::vector<GuardIndex>& guards = byName[route->meetingAt(stop)];
            if (guards.empty() || guards.back() != guard)
                guards.push_back(guard);
        }
    }
    for (auto& [name, guards] : byName)
        m_meetings.push_back({name, std::move(guards)});
}

const BehaviourPlan& StagePlan::behaviour(std::string_view name) const
{
    const auto found = m_behaviours.find(name);
    return found != m_behaviours.end() ? found->second : m_behaviours.at(builtInBehaviours().front().name);
}

bool StagePlan::nameInUse(std::string_view name) const
{
    std::call_once(m_namesGathered, [this] {
        for (const Guard& guard : m_level.guards)
            m_names.insert(guard.name);
        for (const Vehicle& vehicle : m_level.vehicles)
            m_names.insert(vehicle.name);
    });
    return m_names.contains(name);
}

} // namespace patrol
