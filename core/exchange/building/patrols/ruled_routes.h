#pragma once

#include "core/exchange/building/patrols/route_drafts.h"

#include <span>

// A profile's `patrols`, in a Tiled or LDtk map. A scene's reader applies them itself.
namespace patrol {

/// The first that is for this guard, or null.
const PatrolRule* patrolRuleFor(const MapObject& guard, const ForeignMap& map, const ImportOptions& options);

/// The index of the route that is all that the rule names, if there is one.
std::optional<std::size_t> routeNamedBy(const PatrolRule& rule, std::span<const RouteDraft> routes,
                                        const ForeignMap& map);

/// A route through the rule's places, and the objects that it names. Nothing if it finds none.
std::optional<RouteDraft> routeThroughStops(const PatrolRule& rule, const AssignedObject& guard, const ForeignMap& map,
                                            ImportNotes& notes);

} // namespace patrol
