#pragma once

#include "core/exchange/building/level_draft.h"
#include "core/exchange/building/patrols/route_finder.h"

// Guards before they are in the level, and the ways in which their own shapes and places give them routes.
namespace patrol {

struct GuardDraft {
    const AssignedObject* source = nullptr; ///< Null for one that the map does not have.
    std::optional<FoundRoute> walks;
    Guard guard;
    EntityOrigin origin;
    const PatrolRule* rule = nullptr;

    bool isCamera() const { return source != nullptr && source->verdict.role == Role::Camera; }
    bool isSettled() const { return rule != nullptr || source->object->stands; }
    bool seeksRoute() const { return !walks && !source->isOwn && !isSettled() && !isCamera(); }
};

/// Where guards outnumber routes and nothing but their places ties any two, each route is likelier the nearest guard's
/// than nobody's. The guards that get one are added to `guessed`.
void linkNearest(std::span<GuardDraft> guards, std::span<const RouteDraft> routes, std::set<std::size_t>& unwalked,
                 std::vector<const MapObject*>& guessed);

/// Gives a route to each guard that is drawn as a long rectangle.
void walkRectangles(std::span<GuardDraft> guards, std::vector<RouteDraft>& routes, LevelDraft& level);

/// LDtk draws a path from its entity, but many games walk only the cells that are listed. It does as the options say,
/// or else raises a doubt.
void leaveEntitiesOffPaths(std::span<GuardDraft> guards, std::span<RouteDraft> routes, LevelDraft& level);

/// Puts each guard's place before its route's first waypoint. The map then has no place for edits to that route.
void startRoutesAtGuards(std::span<GuardDraft> guards, std::span<RouteDraft> routes);

void doubtStartsOffRoutes(std::span<const GuardDraft> guards, std::span<const RouteDraft> routes, LevelDraft& level);

/// Of the options' patrols that are for this map, and fit no guard in it.
void warnOfIdleRules(std::span<const GuardDraft> guards, LevelDraft& level);

} // namespace patrol
