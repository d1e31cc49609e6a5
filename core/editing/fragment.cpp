#include "core/editing/fragment.h"

#include "core/editing/links/references.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

#include <map>

namespace patrol {

namespace {

constexpr const char* standInKey = "patrolEditorStandIn";

bool isStandIn(const Entity& entity)
{
    return std::ranges::find(entity.extras.properties, standInKey, &JsonMember::key) != entity.extras.properties.end();
}

/// The fragment's references follow.
void giveFreeNames(Level& fragment, const Level& level, NameSpace names)
{
    NamePool pool = NamePool::of(level, names);
    std::map<std::string, std::string> newNames;
    forEachEntity(fragment, [&]<typename T>(T& entity) {
        if (kindOf<T>().names != names || entity.name.empty())
            return;
        std::string& newName = newNames[entity.name];
        newName = pool.take(entity.name);
        entity.name = newName;
    });
    forEachReference(fragment, names, [&](std::string& reference) {
        if (const auto found = newNames.find(reference); found != newNames.end())
            reference = found->second;
    });
}

void dropKnownBehaviours(Level& fragment, const Level& level)
{
    std::erase_if(fragment.behaviours, [&](Behaviour offered) {
        const Behaviour* known = findBehaviour(level, offered.name);
        offered.id = known ? known->id : noEntity;
        return known && *known == offered;
    });
}

/// With the guards of its routes, and the routes and behaviours of its guards.
Selection withCompanions(const Level& level, Selection selection)
{
    std::set<std::string_view> selectedRoutes;
    for (const Route& route : level.routes) {
        if (selection.contains(route.id))
            selectedRoutes.insert(route.name);
    }
    std::set<std::string_view> neededRoutes;
    std::set<std::string_view> neededBehaviours;
    for (const Guard& guard : level.guards) {
        if (selection.contains(guard.id) || selectedRoutes.contains(guard.route)) {
            selection.entities.insert(guard.id);
            neededRoutes.insert(guard.route);
            neededBehaviours.insert(guard.behaviour);
        }
    }
    const auto addNamed = [&](const auto& list, const std::set<std::string_view>& names) {
        for (const Entity& entity : list) {
            if (names.contains(entity.name))
                selection.entities.insert(entity.id);
        }
    };
    addNamed(level.routes, neededRoutes);
    addNamed(level.behaviours, neededBehaviours);
    return selection;
}

} // namespace

Level extractFragment(const Level& level, const Selection& selection)
{
    const Selection taken = withCompanions(level, selection);
    Level fragment;
    forEachEntity(level, [&]<typename T>(const T& entity) {
        if (taken.contains(entity.id))
            kindOf<T>().add(fragment, entity);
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
    forEachReference(fragment, NameSpace::Routes, [&](const std::string& name) {
        if (!name.empty() && !routes.contains(name))
            missingRoutes.insert(name);
    });
    forEachSteeringTarget(fragment, [&](const std::string& name) {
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
    forEachKind([&](const auto& kind) { kind.removeIf(fragment, isStandIn); });
}

void mergeFragment(Level& level, Level fragment)
{
    forEachEntity(fragment, [](Entity& entity) { entity.id = noEntity; });
    for (Wall& wall : fragment.walls)
        wall.imported = false;

    dropKnownBehaviours(fragment, level);
    std::set<NameSpace> nameSpaces;
    forEachEntity(fragment, [&]<typename T>(const T&) { nameSpaces.insert(kindOf<T>().names); });
    for (const NameSpace names : nameSpaces)
        giveFreeNames(fragment, level, names);

    forEachEntity(fragment, [&]<typename T>(T& entity) { kindOf<T>().add(level, std::move(entity)); });
    dropDanglingReferences(level);
}

} // namespace patrol
