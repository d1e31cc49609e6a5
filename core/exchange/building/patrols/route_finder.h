#pragma once

#include "core/exchange/building/patrols/link_properties.h"
#include "core/exchange/building/patrols/route_drafts.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace patrol {

struct FoundRoute {
    std::size_t route = 0;
    LinkOrigin link;
    int start = 0; ///< The waypoint that the guard heads for first.
};

/// Finds the route that a map means a guard to walk. The ways are listed with the weightiest first.
class RouteFinder {
public:
    RouteFinder(std::span<const RouteDraft> routes, const LinkProperties& links, ImportNotes& notes);

    /// By an object reference alone.
    std::optional<FoundRoute> referredToBy(const AssignedObject& walker) const;
    /// By a reference, by a property's value, or by a shared name.
    std::optional<FoundRoute> routeOf(const AssignedObject& guard);
    /// Of the routes given, the one that starts where the guard stands or, with `anywhere`, passes there.
    std::optional<FoundRoute> routeUnder(Vec2 place, const std::set<std::size_t>& among, bool anywhere);
    /// Of the routes given, the only one with the same number in its name: "enemy_02" and "Path2".
    std::optional<FoundRoute> routeNumberedAs(const MapObject& guard, const std::set<std::size_t>& among) const;

private:
    /// The ways in which a route can be known.
    enum class Key : std::uint8_t { Id, Name, BareName, Number, LayerName, Property, GuardName, GuardNumber };

    struct Candidates {
        std::vector<std::size_t> routes;
        std::size_t taken = 0;
    };

    void learn(std::size_t route, const AssignedObject& source, int waypoint);
    void add(Key key, std::string text, std::size_t route);
    std::optional<FoundRoute> take(Key key, const std::string& text, LinkOrigin link);
    std::optional<FoundRoute> byRouteProperty(const AssignedObject& guard);

    std::span<const RouteDraft> m_routes;
    const LinkProperties& m_links;
    ImportNotes& m_notes;
    std::map<std::pair<Key, std::string>, Candidates> m_candidates;
    std::map<const MapObject*, FoundRoute> m_byObject;
    std::map<const MapObject*, FoundRoute> m_pointingBackAt;
    std::size_t m_legsLeft = 20'000'000; ///< To compare places with, which would otherwise be quadratic.
};

} // namespace patrol
