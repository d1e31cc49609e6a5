#pragma once

#include "core/model/level.h"

#include <compare>
#include <set>
#include <vector>

namespace patrol {

/// One point of a shape, such as a route or a wall.
struct PointRef {
    EntityId shape = noEntity;
    std::size_t index = 0;

    auto operator<=>(const PointRef&) const = default;
};

/// What an edit acts on. A shape with selected points is among the entities too, and only those points move.
struct Selection {
    std::set<EntityId> entities;
    std::set<PointRef> points;

    static Selection of(EntityId id) { return {{id}, {}}; }
    static Selection of(PointRef point) { return {{point.shape}, {point}}; }
    static Selection of(const std::vector<EntityId>& ids) { return {{ids.begin(), ids.end()}, {}}; }

    bool empty() const { return entities.empty(); }
    bool contains(EntityId id) const { return entities.contains(id); }
    bool contains(PointRef point) const { return points.contains(point); }
    bool hasPointsOf(EntityId shape) const;
    /// Selected, and not just some of its points.
    bool containsWhole(EntityId id) const { return contains(id) && !hasPointsOf(id); }
    /// Whether the point goes along when the selection is moved.
    bool carries(PointRef point) const { return contains(point) || containsWhole(point.shape); }
    /// In rising order.
    std::vector<std::size_t> pointsOf(EntityId shape) const;

    void add(const Selection& other);
    void toggle(EntityId id);
    void toggle(PointRef point);

    bool operator==(const Selection&) const = default;
};

/// Hidden and locked things too.
Selection everythingIn(const Level& level);

/// With both ends of each room that has one of them selected, since they are the same corner.
Selection withRoomEnds(const Level& level, Selection selection);

/// Without what the level no longer has.
Selection pruned(const Selection& selection, const Level& level);

} // namespace patrol
