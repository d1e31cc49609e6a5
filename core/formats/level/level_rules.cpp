#include "core/formats/level/level_rules.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files/text_encoding.h"
#include "core/model/built_in_behaviours.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

class LevelRules {
public:
    LevelRules(const Level& level, DocumentCheck& check) : m_level(level), m_check(check) {}

    void enforce()
    {
        const JsonPlace top;
        checkCounts(top);
        forEachKind([&](const auto& kind) {
            if (kind.names != NameSpace::None)
                indexNames(kind.in(m_level), top, kind.key, m_names[kind.names]);
        });
        forEachKind([&]<typename Kind>(const Kind& kind) {
            if constexpr (!Kind::isSingle)
                checkAll(m_level.*kind.store, top / kind.key);
            else if (m_level.*kind.store)
                checkOne(*(m_level.*kind.store), top / kind.key);
        });
    }

private:
    struct ListEntry {
        std::string_view list;
        std::size_t index = 0;
    };
    using Names = std::unordered_map<std::string_view, ListEntry>;

    void checkCounts(const JsonPlace& top) const
    {
        if (m_level.guards.size() + m_level.vehicles.size() > limits::agents)
            m_check.fail(top, tooManyAgents());
        std::size_t points = 0;
        forEachEntity(m_level, [&points](const auto& entity) {
            if constexpr (requires { entity.points; })
                points += entity.points.size();
        });
        if (points > limits::points)
            m_check.fail(top, tooManyPoints());
    }

    /// `list` is the member `key` of the object at `owner`.
    void indexNames(const auto& list, const JsonPlace& owner, std::string_view key, Names& names) const
    {
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (list[i].name.empty())
                continue;
            if (const auto [first, isNew] = names.emplace(list[i].name, ListEntry{key, i}); !isNew) {
                m_check.fail((owner / key)[i] / "name",
                             localise("The name {0} is a duplicate: {1} has it already.", quotedExcerpt(list[i].name),
                                      (owner / first->second.list)[first->second.index].text()));
            }
        }
    }

    /// Null if nothing has the name.
    const ListEntry* find(NameSpace space, std::string_view name) const
    {
        const Names& names = m_names.at(space);
        const auto found = names.find(name);
        return found == names.end() ? nullptr : &found->second;
    }

    template <typename Element>
    void checkAll(const std::vector<Element>& list, const JsonPlace& place)
    {
        for (std::size_t i = 0; i < list.size(); ++i)
            checkOne(list[i], place[i]);
    }

    void checkOne(const Player& player, const JsonPlace& place) const { findRoute(player.route, place); }
    void checkOne(const Goal& /*goal*/, const JsonPlace& /*place*/) const {}
    /// Its links, like a door's key, may name nothing. The checks report that.
    void checkOne(const Item& /*item*/, const JsonPlace& /*place*/) const {}
    void checkOne(const Light& light, const JsonPlace& place) const { checkNotPlayer(light, place); }

    void checkOne(const Door& door, const JsonPlace& place) const
    {
        if (door.points.size() < 2)
            m_check.fail(place / "points", localise("A door needs two points."));
    }

    void checkOne(const Wall& wall, const JsonPlace& place) const
    {
        if (wall.closed && wall.points.size() < 3)
            m_check.fail(place / "points",
                         localise("A solid wall needs three points. For a thin line, set \"closed\" to false."));
        if (wall.points.size() < 2)
            m_check.fail(place / "points", localise("A thin wall needs two points."));
    }

    void checkOne(const Zone& zone, const JsonPlace& place) const
    {
        if (zone.points.size() < 3)
            m_check.fail(place / "points", localise("A zone needs three points."));
    }

    void checkOne(const Route& route, const JsonPlace& place) const
    {
        if (route.points.empty())
            m_check.fail(place / "points", localise("A route needs at least one waypoint."));
        for (std::size_t i = 0; i < route.points.size(); ++i)
            checkBranches(route.points[i].next, route, (place / "points")[i] / "next");
    }

    void checkBranches(const std::vector<Branch>& branches, const Route& route, const JsonPlace& place) const
    {
        for (std::size_t i = 0; i < branches.size(); ++i)
            checkWaypointIndex(branches[i].to, route, place[i] / "to");
        if (!branches.empty() && std::ranges::max(branches, {}, &Branch::weight).weight == 0)
            m_check.fail(place, localise("The weights are all 0, so no branch could be taken."));
    }

    void checkWaypointIndex(int index, const Route& route, const JsonPlace& place) const
    {
        if (index >= std::ssize(route.points)) {
            m_check.fail(place, localise("There is no waypoint {0}. Those of route {1} are numbered from 0 to {2}.",
                                         index, quotedExcerpt(route.name), route.points.size() - 1));
        }
    }

    void checkOne(const Behaviour& behaviour, const JsonPlace& place) const
    {
        const JsonPlace statesPlace = place / "states";
        if (behaviour.states.empty())
            m_check.fail(statesPlace, localise("A behaviour needs at least one state."));
        Names states;
        indexNames(behaviour.states, place, "states", states);
        for (std::size_t i = 0; i < behaviour.states.size(); ++i) {
            const std::vector<Transition>& transitions = behaviour.states[i].transitions;
            for (std::size_t j = 0; j < transitions.size(); ++j)
                checkTransition(transitions[j], states, (statesPlace[i] / "on")[j]);
        }
    }

    void checkTransition(const Transition& transition, const Names& states, const JsonPlace& place) const
    {
        if (!states.contains(transition.go))
            m_check.fail(place / "go",
                         localise("This behaviour has no state named {0}.", quotedExcerpt(transition.go)));
        if (transition.when == Condition::Suspicion && !transition.over && !transition.under)
            m_check.fail(place, localise("A transition on suspicion needs \"over\" or \"under\"."));
        if (transition.when == Condition::Strayed && !transition.beyond)
            m_check.fail(place, localise("A transition on straying needs \"beyond\"."));
    }

    void checkOne(const Guard& guard, const JsonPlace& place) const
    {
        checkNotPlayer(guard, place);
        const Route* route = findRoute(guard.route, place);
        if (!route && !guard.position)
            m_check.fail(place, localise("A guard needs a \"route\" or a \"position\"."));
        if (route)
            checkWaypointIndex(guard.start, *route, place / "start");
        if (!find(NameSpace::Behaviours, guard.behaviour) && !findBuiltInBehaviour(guard.behaviour))
            m_check.fail(place / "behaviour",
                         localise("There is no behaviour named {0}.", quotedExcerpt(guard.behaviour)));
    }

    void checkOne(const Vehicle& vehicle, const JsonPlace& place)
    {
        checkNotPlayer(vehicle, place);
        checkAll(vehicle.steering, place / "steering");
    }

    void checkOne(const Steering& steering, const JsonPlace& place)
    {
        findRoute(steering.route, place);
        checkTarget(steering.target, place / "target");
        checkTarget(steering.other, place / "other");
        // Not an error, because deleting a target in the editor leaves such an entry.
        for (const Field<Steering>& field : fieldsOf<Steering>()) {
            const bool isAim = field.type == FieldType::Target || field.type == FieldType::RouteName;
            if (isAim && field.applies(steering) && field.get(steering).isNull())
                m_check.warn(place / field.key, localise("This is missing, so the steering does nothing."));
        }
    }

    void checkNotPlayer(const Entity& agent, const JsonPlace& place) const
    {
        if (agent.name == playerName)
            m_check.fail(place / "name", localise("The name \"{0}\" is kept for the player.", playerName));
    }

    void checkTarget(const Target& target, const JsonPlace& place) const
    {
        const auto* name = std::get_if<std::string>(&target);
        if (!name)
            return;
        if (const ListEntry* found = find(NameSpace::Agents, *name); found && found->list != kindOf<Light>().key)
            return;
        if (*name != playerName)
            m_check.fail(place, localise("There is no guard or vehicle named {0}.", quotedExcerpt(*name)));
        if (!m_level.player)
            m_check.fail(place, localise("The level has no player."));
    }

    /// Null for no name.
    const Route* findRoute(const std::string& name, const JsonPlace& owner) const
    {
        if (name.empty())
            return nullptr;
        const ListEntry* found = find(NameSpace::Routes, name);
        if (!found)
            m_check.fail(owner / "route", localise("There is no route named {0}.", quotedExcerpt(name)));
        return &m_level.routes[found->index];
    }

    const Level& m_level;
    DocumentCheck& m_check;
    std::map<NameSpace, Names> m_names;
};

} // namespace

void enforceLevelRules(const Level& level, DocumentCheck& check)
{
    LevelRules(level, check).enforce();
}

} // namespace patrol
