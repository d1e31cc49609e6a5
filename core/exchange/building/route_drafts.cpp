#include "core/exchange/building/route_drafts.h"

#include "core/exchange/scanning.h"

#include <algorithm>
#include <initializer_list>
#include <map>

namespace patrol {

namespace {

std::string firstPropertyOf(const MapObject& object, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (const Json* value = memberInAnyCase(object.properties, key))
            return scalarText(*value);
    }
    return {};
}

struct WaypointMarker {
    CastObject source;
    std::string routeName;
    bool namesItsRoute = false;
    double order = 0;
};

WaypointMarker waypointMarkerFrom(const CastObject& source)
{
    const std::string& name = source.object->name;
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789 _-.#") + 1);
    const std::string given = firstPropertyOf(*source.object, {"route", "path"});
    const std::optional<double> order = scannedNumber(firstPropertyOf(*source.object, {"order", "index"}));
    return {source, given.empty() ? stem : given, !given.empty(),
            order.value_or(scannedNumber(std::string_view(name).substr(digits)).value_or(0))};
}

} // namespace

RouteDraft routeAlong(const CastObject& line, const MapRemarks& remarks)
{
    const MapObject& object = *line.object;
    Route route = object.path.value_or(Route{});
    if (!object.path) {
        std::span<const Vec2> points = object.shape.points;
        const bool endsAtStart = !line.isOwn && points.size() > 2 && distance(points.front(), points.back()) < 1e-3;
        route.mode = object.shape.kind == ShapeKind::Polyline && !endsAtStart ? RouteMode::PingPong : RouteMode::Loop;
        for (const Vec2 point : points.first(points.size() - (endsAtStart ? 1 : 0)))
            route.points.push_back({.at = point});
    }
    route.name = object.name;
    takeProperties(route, line, remarks);
    return {std::move(route), {line}};
}

bool isWaypointMarker(const MapObject& object)
{
    // A rectangle with room to walk round is a round.
    constexpr double largestMarker = 2;
    const Rect box = Rect::around(object.shape.points);
    return !object.path && !object.shape.isDrawnLine() && std::max(box.width, box.height) <= largestMarker;
}

std::vector<RouteDraft> routesThrough(std::span<const CastObject> sources)
{
    using Key = std::pair<const MapLayer*, std::string>;
    std::vector<WaypointMarker> markers;
    std::map<Key, std::size_t> sharers;
    for (const CastObject& source : sources) {
        markers.push_back(waypointMarkerFrom(source));
        ++sharers[{source.layer, markers.back().routeName}];
    }
    std::ranges::stable_sort(markers, {}, &WaypointMarker::order);

    std::vector<RouteDraft> drafts;
    std::map<Key, std::size_t> indices;
    for (const auto& [source, routeName, namesItsRoute, order] : markers) {
        // Markers with names of their own, such as "gate" and "well", are the stops of their layer's one route.
        const bool isNamed = !routeName.empty() && (namesItsRoute || sharers[{source.layer, routeName}] > 1);
        const std::string& name = isNamed ? routeName : source.layer->name;
        const auto [entry, isNew] = indices.try_emplace({source.layer, name}, drafts.size());
        if (isNew)
            drafts.emplace_back().route.name = name;
        RouteDraft& draft = drafts[entry->second];
        draft.route.points.push_back({.at = source.object->shape.centre(), .extras = {source.object->properties}});
        draft.sources.push_back(source);
    }
    return drafts;
}

} // namespace patrol
