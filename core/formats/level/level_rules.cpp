#include "core/formats/level/level_rules.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files/text_encoding.h"
#include "core/model/built_in_behaviours.h"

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
        indexNames(m_level.walls, top / "walls");
        indexNames(m_level.zones, top / "zones");
        m_routes = indexNames(m_level.routes, top / "routes");
        m_behaviours = indexNames(m_level.behaviours, top / "behaviours");
        m_guards = indexNames(m_level.guards, top / "guards");
        m_vehicles = indexNames(m_level.vehicles, top / "vehicles");

        if (m_level.player)
            findRoute(m_level.player->route, top / "player");
        checkAll(m_level.walls, top / "walls");
        checkAll(m_level.zones, top / "zones");
        checkAll(m_level.routes, top / "routes");
        checkAll(m_level.behaviours, top / "behaviours");
        checkAll(m_level.guards, top / "guards");
        checkAll(m_level.vehicles, top / "vehicles");
    }

private:
    using Names = std::unordered_map<std::string_view, std::size_t>;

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

    template <typename Named>
    Names indexNames(const std::vector<Named>& list, const JsonPlace& place) const
    {
        Names names;
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (list[i].name.empty())
                continue;
            if (const auto [first, isNew] = names.emplace(list[i].name, i); !isNew)
                failAsDuplicate(list[i].name, place[i], place[first->second]);
        }
        return names;
    }

    [[noreturn]] void failAsDuplicate(std::string_view name, const JsonPlace& place, const JsonPlace& first) const
    {
        m_check.fail(place / "name",
                     localise("The name {0} is a duplicate: {1} has it already.", quotedExcerpt(name), first.text()));
    }

    template <typename Item>
    void checkAll(const std::vector<Item>& list, const JsonPlace& place)
    {
        for (std::size_t i = 0; i < list.size(); ++i)
            checkOne(list[i], place[i]);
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
    }

    void checkOne(const Behaviour& behaviour, const JsonPlace& place) const
    {
        const JsonPlace statesPlace = place / "states";
        if (behaviour.states.empty())
            m_check.fail(statesPlace, localise("A behaviour needs at least one state."));
        const Names states = indexNames(behaviour.states, statesPlace);
        for (std::size_t i = 0; i < behaviour.states.size(); ++i) {
            const std::vector<Transition>& transitions = behaviour.states[i].transitions;
            for (std::size_t j = 0; j < transitions.size(); ++j) {
                if (!states.contains(transitions[j].go)) {
                    m_check.fail((statesPlace[i] / "on")[j] / "go",
                                 localise("This behaviour has no state named {0}.", quotedExcerpt(transitions[j].go)));
                }
            }
        }
    }

    void checkOne(const Guard& guard, const JsonPlace& place) const
    {
        checkNotPlayer(guard, place);
        const Route* route = findRoute(guard.route, place);
        if (!route && !guard.position)
            m_check.fail(place, localise("A guard needs a \"route\" or a \"position\"."));
        if (route && guard.start >= std::ssize(route->points)) {
            m_check.fail(place / "start",
                         localise("There is no waypoint {0}. Those of route {1} are numbered from 0 to {2}.",
                                  guard.start, quotedExcerpt(route->name), route->points.size() - 1));
        }
        if (!m_behaviours.contains(guard.behaviour) && !findBuiltInBehaviour(guard.behaviour))
            m_check.fail(place / "behaviour",
                         localise("There is no behaviour named {0}.", quotedExcerpt(guard.behaviour)));
    }

    void checkOne(const Vehicle& vehicle, const JsonPlace& place)
    {
        checkNotPlayer(vehicle, place);
        if (const auto guard = m_guards.find(vehicle.name); guard != m_guards.end())
            failAsDuplicate(vehicle.name, place, (JsonPlace() / "guards")[guard->second]);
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
        if (!name || m_guards.contains(*name) || m_vehicles.contains(*name))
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
        const auto found = m_routes.find(name);
        if (found == m_routes.end())
            m_check.fail(owner / "route", localise("There is no route named {0}.", quotedExcerpt(name)));
        return &m_level.routes[found->second];
    }

    const Level& m_level;
    DocumentCheck& m_check;
    Names m_routes;
    Names m_behaviours;
    Names m_guards;
    Names m_vehicles;
};

} // namespace

void enforceLevelRules(const Level& level, DocumentCheck& check)
{
    LevelRules(level, check).enforce();
}

} // namespace patrol
