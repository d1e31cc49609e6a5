#include "core/analysis/tracks/guard_groups.h"

#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

/// What a behaviour may come to do with no player there.
struct UndisturbedTraits {
    const Behaviour* behaviour = nullptr;
    bool raisesAlarm = false; ///< Without having heard one.
    bool answersAlarm = false;
    bool searches = false;
    bool leavesRound = false;
};

bool needsPlayer(const Transition& transition)
{
    return transition.when == Condition::Sees || transition.when == Condition::Hears ||
           (transition.when == Condition::Suspicion && !transition.under && transition.over > 0);
}

/// The states that some transition can lead to.
std::vector<const State*> statesEntered(const Behaviour& behaviour, bool withAlarms)
{
    std::vector<const State*> entered;
    std::vector<const State*> pending{&behaviour.states.front()};
    while (!pending.empty()) {
        const State& state = *pending.back();
        pending.pop_back();
        for (const Transition& transition : state.transitions) {
            const State* next = findByName(behaviour.states, transition.go);
            if (!next || needsPlayer(transition) || (transition.when == Condition::Alarm && !withAlarms) ||
                std::ranges::find(entered, next) != entered.end())
                continue;
            entered.push_back(next);
            pending.push_back(next);
        }
    }
    return entered;
}

UndisturbedTraits traitsOf(const Behaviour& behaviour, bool alarmsSound)
{
    UndisturbedTraits traits{&behaviour};
    traits.raisesAlarm =
        std::ranges::any_of(statesEntered(behaviour, false), [](const State* state) { return state->alarm > 0; });
    std::vector<const State*> states = statesEntered(behaviour, alarmsSound);
    states.push_back(&behaviour.states.front());
    for (const State* state : states) {
        traits.leavesRound |= state->action != Action::Patrol;
        traits.searches |= state->action == Action::Search;
        traits.answersAlarm |=
            alarmsSound && std::ranges::count(state->transitions, Condition::Alarm, &Transition::when) > 0;
    }
    return traits;
}

std::unordered_map<std::string_view, UndisturbedTraits> traitsByName(const Level& level)
{
    std::unordered_map<std::string_view, UndisturbedTraits> all;
    bool alarmsSound = false;
    for (const Guard& guard : level.guards) {
        if (all.contains(guard.behaviour))
            continue;
        const Behaviour* behaviour = findBehaviour(level, guard.behaviour);
        all[guard.behaviour] = traitsOf(behaviour ? *behaviour : builtInBehaviours().front(), false);
        alarmsSound |= all[guard.behaviour].raisesAlarm;
    }
    if (alarmsSound) {
        for (auto& [name, traits] : all)
            traits = traitsOf(*traits.behaviour, true);
    }
    return all;
}

bool isRandom(const Route& route)
{
    return route.mode == RouteMode::Random || std::ranges::any_of(route.points, [](const Waypoint& point) {
               return point.wait.least < point.wait.most || point.next.size() > 1;
           });
}

/// Union-find, in which a set's root is its first guard.
class GuardSets {
public:
    explicit GuardSets(std::size_t count)
    {
        for (GuardIndex guard = 0; guard < count; ++guard)
            m_parents.push_back(guard);
    }

    GuardIndex rootOf(GuardIndex guard)
    {
        while (m_parents[guard] != guard)
            guard = m_parents[guard] = m_parents[m_parents[guard]];
        return guard;
    }

    /// Joins the guard to all others who have been linked by this name.
    void link(GuardIndex guard, const std::string& name)
    {
        const GuardIndex own = rootOf(guard);
        const GuardIndex other = rootOf(m_firstLinked.try_emplace(name, guard).first->second);
        m_parents[std::max(own, other)] = std::min(own, other);
    }

private:
    std::vector<GuardIndex> m_parents;
    std::unordered_map<std::string, GuardIndex> m_firstLinked;
};

} // namespace

std::vector<GuardGroup> groupGuards(const Level& level)
{
    const auto traits = traitsByName(level);
    std::unordered_map<std::string_view, const Route*> routes;
    for (const Route& route : level.routes)
        routes.try_emplace(route.name, &route);

    std::vector<GuardGroup::Member> members;
    GuardSets sets(level.guards.size());
    for (GuardIndex index = 0; index < level.guards.size(); ++index) {
        const Guard& guard = level.guards[index];
        const UndisturbedTraits& own = traits.at(guard.behaviour);
        const auto route = guard.route.empty() ? routes.end() : routes.find(guard.route);
        members.push_back({index, &guard, own.behaviour, route == routes.end() ? nullptr : route->second});
        if (own.raisesAlarm || own.answersAlarm)
            sets.link(index, "alarm");
        if (own.behaviour->keepApart && own.leavesRound)
            sets.link(index, "keepApart");
        for (const Waypoint& point :
             members.back().route ? std::span(members.back().route->points) : std::span<const Waypoint>()) {
            if (!point.meet.empty())
                sets.link(index, "meet " + point.meet);
        }
    }

    std::vector<GuardGroup> groups(level.guards.size());
    for (const GuardGroup::Member& member : members) {
        GuardGroup& group = groups[sets.rootOf(member.index)];
        group.members.push_back(member);
        group.drawsRandomly |= traits.at(member.guard->behaviour).searches || (member.route && isRandom(*member.route));
    }
    std::erase_if(groups, [](const GuardGroup& group) { return group.members.empty(); });
    return groups;
}

} // namespace patrol
