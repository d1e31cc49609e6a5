#include "ui/tools/picking.h"

#include "core/editing/shapes.h"
#include "core/geometry/polygon.h"
#include "core/geometry/segment.h"
#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"

namespace patrol::ui {

namespace {

bool canBePicked(const Entity& entity)
{
    return !entity.hidden && !entity.locked;
}

/// Small things come before large ones, so that a waypoint on a wall can be reached.
enum Rank : std::uint8_t {
    SelectedPoint,
    Agent,
    RoutePoint,
    DoorLine,
    RouteLine,
    GoalDisc,
    Outline,
    WallInside,
    ZoneInside
};

struct RankedHit {
    Rank rank = Agent;
    double gap = 0;
    Hit hit;
};

template <EditableShape T>
void pickShape(const T& shape, Vec2 place, double reach, bool isSelected, std::vector<RankedHit>& hits)
{
    if (!boundsOf(shape).grown(reach).contains(place))
        return;
    constexpr bool isRoute = std::same_as<T, Route>;
    const std::vector<Vec2> places = placesOf(shape);
    const Vec2 corner = std::ranges::min(places, {}, [place](Vec2 point) { return distanceSquared(point, place); });
    for (std::size_t i = 0; i < places.size() && (isSelected || isRoute); ++i) {
        if (const double gap = distance(places[i], place); gap <= reach)
            hits.push_back(
                {isSelected ? SelectedPoint : RoutePoint, gap, {.id = shape.id, .point = i, .anchor = places[i]}});
    }

    constexpr Rank lineRank = isRoute ? RouteLine : std::same_as<T, Door> ? DoorLine : Outline;
    std::optional<RankedHit> nearest;
    for (std::size_t i = 0; i < segmentCount(shape); ++i) {
        const double gap = distance(closestPoint({places[i], places[(i + 1) % places.size()]}, place), place);
        if (gap <= (nearest ? nearest->gap : reach))
            nearest = {lineRank, gap, {.id = shape.id, .segment = i, .anchor = corner}};
    }
    if (nearest) {
        hits.push_back(*nearest);
    } else if (!isRoute && isClosed(shape) && polygonContains(places, place)) {
        RankedHit inside{WallInside, 0, {.id = shape.id, .anchor = corner}};
        if constexpr (std::same_as<T, Zone>) {
            // Zones nest, so the smallest comes first.
            inside = {ZoneInside, std::abs(signedArea(places)), inside.hit};
            inside.hit.isFloor = !isSelected && (shape.kind == ZoneKind::Room || shape.kind == ZoneKind::Dark);
        }
        hits.push_back(inside);
    }
}

} // namespace

std::vector<Marker> markersOf(const ToolContext& context)
{
    const World& world = context.playback.world();
    const Level& level = world.stage().level();
    std::vector<Marker> markers;
    for (const Light& light : level.lights)
        markers.push_back({&light, light.position, light.position, 0});
    for (const Item& item : level.items)
        markers.push_back({&item, item.position, item.position, 0});
    for (std::size_t i = 0; i < level.vehicles.size(); ++i)
        markers.push_back({&level.vehicles[i], world.vehicle(i).position, level.vehicles[i].position, 0});
    for (std::size_t i = 0; i < level.guards.size(); ++i) {
        const GuardView guard = world.guard(i);
        const Vec2 written = level.guards[i].position.value_or(guard.position);
        markers.push_back({&level.guards[i], guard.position, written, guard.behaviour->radius});
    }
    if (const std::optional<Player>& player = level.player) {
        markers.push_back({&*player, player->position, player->position, player->radius});
        if (const auto running = world.player(); running && running->position != player->position)
            markers.push_back({&*player, running->position, player->position, player->radius});
    }
    return markers;
}

std::vector<Hit> hitsAt(const ToolContext& context, Vec2 place)
{
    const Level& level = context.document.level();
    const Viewport& view = context.scene.viewport();
    const double reach = pickReach / view.scale;

    std::vector<RankedHit> ranked;
    forEachShape(level, [&](const auto& shape) {
        if (canBePicked(shape))
            pickShape(shape, place, reach, context.document.selection().contains(shape.id), ranked);
    });
    if (level.goal && canBePicked(*level.goal) && distance(level.goal->position, place) <= level.goal->radius + reach)
        ranked.push_back({GoalDisc, 0, {.id = level.goal->id, .anchor = level.goal->position}});
    for (const Marker& marker : markersOf(context)) {
        const double gap = distance(marker.shown, place);
        if (canBePicked(*marker.entity) && gap * view.scale <= bodyRadius(marker.radius, view) + 3)
            ranked.push_back({Agent, gap, {.id = marker.entity->id, .anchor = marker.written}});
    }

    // Among equals, what was drawn last is on top.
    std::ranges::reverse(ranked);
    std::ranges::stable_sort(ranked, {}, [](const RankedHit& entry) { return std::pair(entry.rank, entry.gap); });
    std::vector<Hit> hits;
    hits.reserve(ranked.size());
    for (const RankedHit& entry : ranked)
        hits.push_back(entry.hit);
    return hits;
}

Selection selectionIn(const ToolContext& context, const Rect& area)
{
    const Level& level = context.document.level();
    Selection found;
    forEachShape(level, [&](const auto& shape) {
        std::vector<PointRef> inside;
        for (std::size_t i = 0; i < shape.points.size() && canBePicked(shape); ++i) {
            if (area.contains(placeOf(shape.points[i])))
                inside.push_back({shape.id, i});
        }
        if (!inside.empty())
            found.entities.insert(shape.id);
        if (inside.size() < shape.points.size())
            found.points.insert(inside.begin(), inside.end());
    });
    if (level.goal && canBePicked(*level.goal) && area.contains(level.goal->position))
        found.entities.insert(level.goal->id);

    // A band round some waypoints is not meant for the guard who happens to stand on one.
    std::set<std::string_view> partlyInside;
    for (const Route& route : level.routes) {
        if (found.hasPointsOf(route.id))
            partlyInside.insert(route.name);
    }
    for (const Marker& marker : markersOf(context)) {
        if (canBePicked(*marker.entity) && area.contains(marker.shown))
            found.entities.insert(marker.entity->id);
    }
    for (const Guard& guard : level.guards) {
        if (!guard.position && partlyInside.contains(guard.route))
            found.entities.erase(guard.id);
    }
    return found;
}

} // namespace patrol::ui
