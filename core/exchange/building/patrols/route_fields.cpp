#include "core/exchange/building/patrols/route_fields.h"

#include "core/base/text.h"

#include <array>
#include <utility>

namespace patrol {

namespace {

/// What the route or its walker says holds for every waypoint that says nothing itself.
void readWaypointFields(RouteDraft& draft, std::span<const MapObject* const> sources, FieldReader& fields)
{
    std::vector<Waypoint>& points = draft.route.points;
    const Waypoint usual;
    Waypoint model;
    for (FieldOrigin& origin : fields.apply(model, {"waypoint"}, sources)) {
        const auto& path = *findFieldPath<Waypoint>(std::string_view(origin.field).substr(origin.field.find('.') + 1));
        for (Waypoint& point : points) {
            if (path.get(point) == path.get(usual))
                path.set(point, path.get(model));
        }
        draft.origin.fields.push_back(std::move(origin));
    }
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (points[index].extras.properties.empty())
            continue;
        MapObject marker;
        marker.id = draft.markers.empty() ? draft.source->object->key() : draft.origin.markers[index];
        marker.properties = points[index].extras.properties;
        for (FieldOrigin& origin :
             fields.apply(points[index], {"waypoint", true}, std::array{&std::as_const(marker)})) {
            origin.waypoint = index;
            draft.origin.fields.push_back(std::move(origin));
        }
    }
}

} // namespace

void readRouteFields(std::span<RouteDraft> routes, std::span<const AssignedObject* const> walkers, LevelDraft& level)
{
    std::vector<const MapObject*> looped;
    std::vector<const MapObject*> toAndFro;
    for (std::size_t index = 0; index < routes.size(); ++index) {
        RouteDraft& draft = routes[index];
        level.fields.markUsed(draft.origin.property);
        level.fields.markUsed(draft.origin.order);
        if (draft.first().isOwn)
            continue;
        std::vector<const MapObject*> sources;
        if (draft.source != nullptr)
            sources.push_back(draft.source->object);
        if (walkers[index] != nullptr && !walkers[index]->isOwn)
            sources.push_back(walkers[index]->object);

        for (FieldOrigin& origin : level.fields.apply(draft.route, {"route"}, sources)) {
            draft.statesMode = draft.statesMode || origin.field == "route.mode";
            draft.origin.fields.push_back(std::move(origin));
        }
        readWaypointFields(draft, sources, level.fields);

        // With two points, a loop goes to and fro as well.
        if (!draft.statesMode && level.options.mode)
            draft.route.mode = *level.options.mode;
        else if (!draft.statesMode && draft.route.points.size() > 2 && level.map.canHaveWalls)
            (draft.route.mode == RouteMode::Loop ? looped : toAndFro).push_back(draft.first().object);
    }
    level.notes.doubtAll(
        DoubtKind::GuessedMode,
        translatable("The map does not say whether these routes loop, and they were taken to loop: {0}."), looped);
    level.notes.doubtAll(DoubtKind::GuessedMode,
                         translatable("The map does not say whether these routes loop, and they were taken to go to "
                                      "and fro: {0}."),
                         toAndFro);
}

} // namespace patrol
