#include "core/exchange/building/level_finish.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/json/document_check.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

template <typename SomeLevel, typename Visitor>
void forEachPatrolPlace(SomeLevel& level, const Visitor& visit)
{
    for (auto& route : level.routes) {
        for (auto& point : route.points)
            visit(point.at);
    }
    for (auto& guard : level.guards) {
        if (guard.position)
            visit(*guard.position);
    }
}

template <typename Visitor>
void forEachPlace(const Level& level, const Visitor& visit)
{
    forEachPatrolPlace(level, visit);
    if (level.player)
        visit(level.player->position);
    if (level.goal)
        visit(level.goal->position);
    for (const Item& item : level.items)
        visit(item.position);
    for (const Light& light : level.lights)
        visit(light.position);
}

} // namespace

void shiftPatrols(Level& level, Vec2 offset)
{
    forEachPatrolPlace(level, [offset](Vec2& place) { place += offset; });
}

bool hasWaypointsOnTileCorners(const Level& level)
{
    const auto isOnCorner = [](const Waypoint& point) {
        return point.at == Vec2{std::floor(point.at.x), std::floor(point.at.y)};
    };
    return !level.walls.empty() && !level.routes.empty() && std::ranges::all_of(level.routes, [&](const Route& route) {
        return std::ranges::all_of(route.points, isOnCorner);
    });
}

void growBoundsRoundPlaces(Level& level)
{
    std::vector<Vec2> corners{level.bounds.least(), level.bounds.greatest()};
    forEachPlace(level, [&](Vec2 place) {
        if (level.bounds.contains(place))
            return;
        corners.push_back({std::floor(place.x) - 1, std::floor(place.y) - 1});
        corners.push_back({std::ceil(place.x) + 1, std::ceil(place.y) + 1});
    });
    const Rect grown = Rect::around(corners);
    if (std::max({-grown.x, -grown.y, grown.width, grown.height}) <= limits::coordinate)
        level.bounds = grown;
}

void refuseIfPastLimits(const Level& level, const std::string& file)
{
    const auto check = [&](Vec2 place) {
        // Written so that a value which is not a number fails too.
        if (!(std::abs(place.x) <= limits::coordinate && std::abs(place.y) <= limits::coordinate))
            throw FileError({file, {}, localise("A place or a size is beyond the limit of 10,000,000.")});
    };
    check(level.bounds.least());
    check({level.bounds.width, level.bounds.height});
    forEachPlace(level, check);

    std::size_t points = 0;
    const auto checkOutlines = [&](const auto& list) {
        for (const auto& entity : list) {
            points += entity.points.size();
            std::ranges::for_each(entity.points, check);
        }
    };
    checkOutlines(level.walls);
    checkOutlines(level.zones);
    checkOutlines(level.doors);
    for (const Route& route : level.routes)
        points += route.points.size();
    if (points > limits::points)
        throw FileError({file, {}, tooManyPoints()});
    if (level.guards.size() + level.vehicles.size() > limits::agents)
        throw FileError({file, {}, tooManyAgents()});
    if (level.bounds.width <= 0 || level.bounds.height <= 0)
        throw FileError({file, {}, localise("The map's \"width\" and \"height\" must be above zero.")});
}

} // namespace patrol
