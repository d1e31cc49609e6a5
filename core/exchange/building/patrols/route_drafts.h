#pragma once

#include "core/exchange/building/field_reader.h"

#include <optional>
#include <vector>

namespace patrol {

/// A route whose name is still the map's: maybe empty, maybe not unique.
struct RouteDraft {
    Route route;
    EntityOrigin origin;
    const AssignedObject* source = nullptr;     ///< What gives its points, or lists its markers, if anything.
    std::vector<const AssignedObject*> markers; ///< For each waypoint, if they are objects.
    bool statesMode = false;

    const AssignedObject& first() const { return source != nullptr ? *source : *markers.front(); }
};

/// The two ends of a long, thin rectangle, each as far in as the rectangle is wide. Nothing for any other shape.
/// With `isAmongStrips`, others of its kind are such, so it need only be oblong.
std::optional<std::pair<Vec2, Vec2>> endsOfStrip(const MapObject& object, bool isAmongStrips = false);

/// The route along an object's path or outline.
RouteDraft routeAlong(const AssignedObject& line, bool isAmongStrips = false);

/// The route that a guard carries as coordinates in a property, if it does. `map` tells tiles from pixels.
std::optional<RouteDraft> routeInText(const AssignedObject& guard, const ForeignMap& map, FieldReader& fields,
                                      ImportNotes& notes);

/// The route to and fro whose ends a guard carries as separate numbers, if it does.
std::optional<RouteDraft> routeInNumbers(const AssignedObject& guard, FieldReader& fields);

} // namespace patrol
