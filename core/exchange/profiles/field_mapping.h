#pragma once

#include "core/exchange/profiles/conversion.h"

#include <string>
#include <vector>

namespace patrol {

/// Where one of our fields gets its value: from a property of the map's objects, or from a constant of the game.
struct FieldMapping {
    std::string field;                    ///< One of mappableFields(). Empty to keep the property from being used.
    std::string property;                 ///< In any letter case, with dots between nested names. Empty for a constant.
    Json constant;                        ///< Used where no property gives a value.
    std::optional<Conversion> conversion; ///< If there is none, a property's is guessed and a constant is ours.
    std::string scope; ///< A name or class, or "property=value", with * and ?. Empty for every object.

    bool operator==(const FieldMapping&) const = default;
};

struct Labels;

/// Whether the thing is in the mapping's scope.
bool holdsFor(const FieldMapping& mapping, const Labels& thing);

/// Whether any of them gives a field of this subject.
bool mapsSubject(const std::vector<FieldMapping>& mappings, std::string_view subject);

constexpr std::string_view routePointsField = "route.points"; ///< The coordinates that a guard carries as text.
constexpr std::string_view guardRouteField = "guard.route";
constexpr std::string_view routeNameField = "route.name";
constexpr std::string_view waypointOrderField = "waypoint.order";

/// Whether it is one of those four, whose properties make and link routes instead of being copied to a field.
bool makesRoutes(std::string_view field);

struct MappableField {
    std::string key; ///< Such as "guard.sight.range": a subject, and one of its field paths.
    const FieldInfo* info = nullptr;
    Json usual; ///< Its value where a level file leaves it out.
};

/// The subjects are guard, camera, route, waypoint, player, goal, item, door, light and zone. Two more give
/// shapes: `patrol` has the ends of a route that a guard carries as numbers, and `wall` has a size.
const std::vector<MappableField>& mappableFields();
const MappableField* mappableFieldAt(std::string_view key);
const FieldInfo* findMappableField(std::string_view key);
/// "guard" for the level's list "guards".
std::string subjectOfList(std::string_view list);

} // namespace patrol
