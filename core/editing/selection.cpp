#include "core/editing/selection.h"

#include "core/editing/shapes.h"

namespace patrol {

bool Selection::hasPointsOf(EntityId shape) const
{
    const auto first = points.lower_bound({shape, 0});
    return first != points.end() && first->shape == shape;
}

std::vector<std::size_t> Selection::pointsOf(EntityId shape) const
{
    std::vector<std::size_t> indices;
    for (auto point = points.lower_bound({shape, 0}); point != points.end() && point->shape == shape; ++point)
        indices.push_back(point->index);
    return indices;
}

void Selection::add(const Selection& other)
{
    entities.insert(other.entities.begin(), other.entities.end());
    points.insert(other.points.begin(), other.points.end());
    std::erase_if(points, [&](PointRef point) { return other.containsWhole(point.shape); });
}

void Selection::toggle(EntityId id)
{
    if (entities.insert(id).second)
        return;
    entities.erase(id);
    std::erase_if(points, [id](PointRef point) { return point.shape == id; });
}

void Selection::toggle(PointRef point)
{
    if (points.insert(point).second) {
        entities.insert(point.shape);
        return;
    }
    points.erase(point);
    if (!hasPointsOf(point.shape))
        entities.erase(point.shape);
}

Selection everythingIn(const Level& level)
{
    Selection all;
    forEachEntity(level, [&](const Entity& entity) { all.entities.insert(entity.id); });
    return all;
}

Selection withRoomEnds(const Level& level, Selection selection)
{
    for (const Wall& wall : level.walls) {
        const PointRef first{wall.id, 0};
        const PointRef last{wall.id, wall.points.size() - 1};
        if (isRoom(wall) && (selection.contains(first) || selection.contains(last)))
            selection.points.insert({first, last});
    }
    return selection;
}

Selection pruned(const Selection& selection, const Level& level)
{
    Selection kept;
    forEachEntity(level, [&](const Entity& entity) {
        if (selection.contains(entity.id))
            kept.entities.insert(entity.id);
    });
    forEachShape(level, [&](const auto& shape) {
        for (const std::size_t index : selection.pointsOf(shape.id)) {
            if (index < shape.points.size())
                kept.points.insert({shape.id, index});
        }
    });
    return kept;
}

} // namespace patrol
