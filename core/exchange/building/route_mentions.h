#pragma once

#include "core/exchange/foreign_map.h"

#include <set>
#include <string>
#include <string_view>

// How a guard's properties speak of its route.
namespace patrol {

/// "route" and "pathId" name a route, but "patrolSpeed" does not.
bool keyNamesRoute(std::string_view key);

/// A value in the form in which it is compared with names and ids.
std::string linkTextOf(const Json& value);

/// The object's properties whose keys name a route, with those inside properties of a custom class.
Json::Object routePropertiesOf(const MapObject& object);

/// What a map's guards say of their routes, gathered before any line has been given a role.
class RouteMentions {
public:
    void add(const MapObject& guard);

    /// By an object reference, or by a property such as `route` that holds its name or id.
    bool pointsAt(const MapObject& line) const;
    bool sharesNameWith(const MapObject& line) const;

private:
    std::set<std::string> m_ids;
    std::set<std::string> m_values;
    std::set<std::string> m_names;
};

} // namespace patrol
