#include "core/editing/geometry/transform_edits.h"

#include "core/base/limits.h"
#include "core/editing/shapes.h"
#include "core/geometry/angle.h"

namespace patrol {

namespace {

/// Calls `visit` with each place that the selection carries, and the directions, in degrees, that go with it.
template <typename SomeLevel, typename Visitor>
void forEachSelectedPlace(SomeLevel& level, const Selection& selection, const Visitor& visit)
{
    using Angles = std::span<std::conditional_t<std::is_const_v<SomeLevel>, const double, double>>;
    forEachEntity(level, [&]<typename T>(T& entity) {
        if (!selection.contains(entity.id))
            return;
        if constexpr (EditableShape<T>) {
            const bool isWhole = selection.containsWhole(entity.id);
            for (std::size_t i = 0; i < entity.points.size(); ++i) {
                auto& point = entity.points[i];
                if (!isWhole && !selection.contains(PointRef{entity.id, i}))
                    continue;
                if constexpr (requires { point.looks; })
                    visit(point.at, Angles(point.looks));
                else
                    visit(point, Angles());
            }
        } else if constexpr (requires { entity.heading; }) {
            if (entity.position)
                visit(*entity.position, entity.heading ? Angles(&*entity.heading, 1) : Angles());
        } else if constexpr (requires { entity.position; }) {
            visit(entity.position, Angles());
        }
        if constexpr (requires { entity.noise; }) {
            if (entity.noise && entity.noise->at)
                visit(*entity.noise->at, Angles());
        }
    });
}

} // namespace

Transform Transform::rotation(Vec2 pivot, double degrees)
{
    const Vec2 turn = directionOf(degrees);
    return {pivot, {}, turn, perpendicular(turn)};
}

double tidied(double coordinate)
{
    constexpr double stepsPerUnit = 1e6;
    return std::round(std::clamp(coordinate, -limits::coordinate, limits::coordinate) * stepsPerUnit) / stepsPerUnit +
           0.0;
}

Vec2 tidied(Vec2 place)
{
    return {tidied(place.x), tidied(place.y)};
}

Vec2 quarterTurnPivot(Vec2 centre, double gridStep)
{
    // A grid point or a cell's middle will do. Of an edge's two ends, always taking the one whose coordinates have
    // an even sum makes the next turn choose it again.
    const Vec2 steps = tidied(centre / gridStep);
    const Vec2 below{std::floor(steps.x), std::floor(steps.y)};
    const Vec2 rest = steps - below;
    if (rest != Vec2{0.5, 0} && rest != Vec2{0, 0.5})
        return centre;
    return (std::fmod(below.x + below.y, 2) == 0 ? below : below + rest * 2) * gridStep;
}

void transformSelection(Level& level, const Selection& selection, const Transform& transform)
{
    const bool turns = transform.xAxis != Transform().xAxis || transform.yAxis != Transform().yAxis;
    if (!turns && transform.shift == Vec2{})
        return;
    forEachSelectedPlace(level, selection, [&](Vec2& place, std::span<double> angles) {
        place = tidied(transform.place(place));
        for (double& angle : angles)
            angle = turns ? tidied(angleOf(transform.direction(directionOf(angle)))) : angle;
    });
    for (Vehicle& vehicle : level.vehicles) {
        if (turns && selection.contains(vehicle.id))
            vehicle.velocity = tidied(normalised(transform.direction(vehicle.velocity)) * length(vehicle.velocity));
    }
}

std::vector<Vec2> selectedPlaces(const Level& level, const Selection& selection)
{
    std::vector<Vec2> places;
    forEachSelectedPlace(level, selection, [&](Vec2 place, const auto& /*angles*/) { places.push_back(place); });
    return places;
}

Selection movablePart(const Level& level, Selection selection)
{
    forEachEntity(level, [&](const Entity& entity) {
        if (entity.locked)
            selection.entities.erase(entity.id);
    });
    std::set<std::string_view> carrying;
    for (const Guard& guard : level.guards) {
        if (!guard.position && selection.contains(guard.id))
            carrying.insert(guard.route);
    }
    for (const Route& route : level.routes) {
        if (!route.locked && carrying.contains(route.name))
            selection.entities.insert(route.id);
    }
    return withRoomEnds(level, std::move(selection));
}

Selection selectAll(const Level& level)
{
    Selection all;
    forEachEntity(level, [&]<typename T>(const T& entity) {
        if (!std::same_as<T, Behaviour> && !entity.hidden && !entity.locked)
            all.entities.insert(entity.id);
    });
    return all;
}

} // namespace patrol
