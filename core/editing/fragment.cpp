#include "core/editing/fragment.h"

#include "core/editing/references.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

#include <iterator>
#include <map>

namespace patrol {

namespace {

constexpr const char* standInKey = "patrolEditorStandIn";

bool isStandIn(const Entity& entity)
{
    return std::ranges::find(entity.extras.properties, standInKey, &JsonMember::key) != entity.extras.properties.end();
}

using NewNames = std::map<std::string, std::string>;

template <typename T>
void giveFreeNames(std::vector<T>& list, NamePool& pool, NewNames& newNames)
{
    for (T& entity : list) {
        if (entity.name.empty())
            continue;
        std::string& newName = newNames[entity.name];
        newName = pool.take(entity.name);
        entity.name = newName;
    }
}

template <typename T>
NewNames giveFreeNames(std::vector<T>& list, NamePool pool)
{
    NewNames newNames;
    giveFreeNames(list, pool, newNames);
    return newNames;
}

auto following(const NewNames& newNames)
{
    return [&newNames](std::string& reference) {
        if (const auto found = newNames.find(reference); found != newNames.end())
            reference = found->second;
    };
}

template <typename T>
void moveInto(std::vector<T>& list, std::vector<T>& added)
{
    list.insert(list.end(), std::make_move_iterator(added.begin()), std::make_move_iterator(added.end()));
}

void mergeBehaviours(Level& level, Level& fragment)
{
    std::erase_if(fragment.behaviours, [&](Behaviour offered) {
        const Behaviour* known = findBehaviour(level, offered.name);
        offered.id = known ? known->id : noEntity;
        return known && *known == offered;
    });
    std::vector<Behaviour> known(builtInBehaviours().begin(), builtInBehaviours().end());
    known.insert(known.end(), level.behaviours.begin(), level.behaviours.end());
    forEachBehaviourReference(fragment, following(giveFreeNames(fragment.behaviours, NamePool(known))));
    moveInto(level.behaviours, fragment.behaviours);
}

} // namespace

Level extractFragment(const Level& level, const Selection& selection)
{
    Level fragment;
    const auto isSelected = [&](const Entity& entity) { return selection.contains(entity.id); };
    if (level.player && isSelected(*level.player))
        fragment.player = level.player;
    if (level.goal && isSelected(*level.goal))
        fragment.goal = level.goal;
    std::ranges::copy_if(level.walls, std::back_inserter(fragment.walls), isSelected);
    std::ranges::copy_if(level.zones, std::back_inserter(fragment.zones), isSelected);
    std::ranges::copy_if(level.vehicles, std::back_inserter(fragment.vehicles), isSelected);

    std::set<std::string_view> selectedRoutes;
    for (const Route& route : level.routes) {
        if (isSelected(route))
            selectedRoutes.insert(route.name);
    }
    std::set<std::string_view> neededRoutes = selectedRoutes;
    std::set<std::string_view> neededBehaviours;
    for (const Guard& guard : level.guards) {
        if (isSelected(guard) || selectedRoutes.contains(guard.route)) {
            fragment.guards.push_back(guard);
            neededRoutes.insert(guard.route);
            neededBehaviours.insert(guard.behaviour);
        }
    }
    std::ranges::copy_if(level.routes, std::back_inserter(fragment.routes),
                         [&](const Route& route) { return neededRoutes.contains(route.name); });
    std::ranges::copy_if(level.behaviours, std::back_inserter(fragment.behaviours), [&](const Behaviour& behaviour) {
        return isSelected(behaviour) || neededBehaviours.contains(behaviour.name);
    });
    return fragment;
}

void addStandIns(Level& fragment)
{
    const auto standIn = [](const std::string& name) {
        return Entity{.name = name, .extras = {.properties = {{standInKey, true}}}};
    };
    const NamePool routes(fragment.routes);
    const NamePool agents = NamePool::ofAgents(fragment);
    std::set<std::string> missingRoutes;
    std::set<std::string> missingAgents;
    forEachRouteReference(fragment, [&](const std::string& name) {
        if (!name.empty() && !routes.contains(name))
            missingRoutes.insert(name);
    });
    forEachAgentReference(fragment, [&](const std::string& name) {
        if (name == playerName && !fragment.player)
            fragment.player = Player{standIn({})};
        else if (!agents.contains(name))
            missingAgents.insert(name);
    });
    for (const std::string& name : missingRoutes)
        fragment.routes.push_back({standIn(name), RouteMode::Loop, {Waypoint{}}});
    for (const std::string& name : missingAgents)
        fragment.vehicles.push_back({standIn(name)});
}

void removeStandIns(Level& fragment)
{
    if (fragment.player && isStandIn(*fragment.player))
        fragment.player.reset();
    std::erase_if(fragment.routes, isStandIn);
    std::erase_if(fragment.vehicles, isStandIn);
}

void mergeFragment(Level& level, Level fragment)
{
    forEachEntity(fragment, [](Entity& entity) { entity.id = noEntity; });
    for (Wall& wall : fragment.walls)
        wall.imported = false;

    mergeBehaviours(level, fragment);
    giveFreeNames(fragment.walls, NamePool(level.walls));
    giveFreeNames(fragment.zones, NamePool(level.zones));
    forEachRouteReference(fragment, following(giveFreeNames(fragment.routes, NamePool(level.routes))));
    NamePool agents = NamePool::ofAgents(level);
    NewNames newAgentNames;
    giveFreeNames(fragment.guards, agents, newAgentNames);
    giveFreeNames(fragment.vehicles, agents, newAgentNames);
    forEachAgentReference(fragment, following(newAgentNames));

    if (fragment.player)
        level.player = std::move(fragment.player);
    if (fragment.goal)
        level.goal = std::move(fragment.goal);
    moveInto(level.walls, fragment.walls);
    moveInto(level.zones, fragment.zones);
    moveInto(level.routes, fragment.routes);
    moveInto(level.guards, fragment.guards);
    moveInto(level.vehicles, fragment.vehicles);
    dropDanglingReferences(level);
}

} // namespace patrol
