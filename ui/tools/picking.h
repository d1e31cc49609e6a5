#pragma once

#include "core/editing/selection.h"
#include "ui/tools/tool.h"

#include <optional>
#include <vector>

namespace patrol::ui {

/// Something under the pointer.
struct Hit {
    EntityId id = noEntity;
    std::optional<std::size_t> point;
    std::optional<std::size_t> segment;
    Vec2 anchor; ///< The place in the level that should snap when this is dragged.
    /// The inside of a room or of the dark, which may be all the floor that there is to start a band on.
    bool isFloor = false;

    Selection selection() const { return point ? Selection::of(PointRef{id, *point}) : Selection::of(id); }
};

/// The player, a guard, a vehicle, an item or a light, where the canvas shows it.
struct Marker {
    const Entity* entity = nullptr;
    Vec2 shown;
    Vec2 written; ///< Its position in the level, or where it is shown if it has none.
    double radius = 0;
};

/// From the bottom up. They point into the run's level, so use them at once.
std::vector<Marker> markersOf(const ToolContext& context);

/// From the top down, with nothing that is hidden or locked.
std::vector<Hit> hitsAt(const ToolContext& context, Vec2 place);

/// What lies wholly in the area, and the points there of shapes that lie partly in it.
Selection selectionIn(const ToolContext& context, const Rect& area);

} // namespace patrol::ui
