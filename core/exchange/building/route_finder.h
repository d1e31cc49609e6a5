#pragma once

#include "core/exchange/building/route_drafts.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace patrol {

/// Finds the route that a map means a guard to walk.
class RouteFinder {
public:
    RouteFinder(std::span<const RouteDraft> routes, const MapRemarks& remarks);

    /// By an object reference alone.
    std::optional<std::size_t> referredToBy(const MapObject& object) const;
    /// By an object reference, else by a property's value, else by a shared name.
    std::optional<std::size_t> routeOf(const AssignedObject& guard);

private:
    /// The ways in which a route can be known.
    enum class Key : std::uint8_t { Id, ReferredId, Name, BareName, LayerName, Property, GuardName };

    struct Candidates {
        std::vector<std::size_t> routes;
        std::size_t taken = 0;
    };

    void add(Key key, std::string text, std::size_t route);
    std::optional<std::size_t> take(Key key, const std::string& text);
    std::optional<std::size_t> byRouteProperty(const AssignedObject& guard);

    const MapRemarks& m_remarks;
    std::map<std::pair<Key, std::string>, Candidates> m_candidates;
};

} // namespace patrol
