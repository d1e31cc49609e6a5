#include "core/exchange/building/waypoint_markers.h"

#include "core/exchange/scanning.h"

#include <algorithm>
#include <initializer_list>
#include <optional>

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
    AssignedObject source;
    std::string routeName;
    bool namesItsRoute = false;
    double order = 0;
    WaypointMarker* next = nullptr;
    bool isPointedAt = false;
    bool isUsed = false;
};

WaypointMarker waypointMarkerFrom(const AssignedObject& source)
{
    const std::string& name = source.object->name;
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789 _-.#") + 1);
    const std::string given = firstPropertyOf(*source.object, {"route", "path"});
    const std::optional<double> order = scannedNumber(firstPropertyOf(*source.object, {"order", "index"}));
    return {source, given.empty() ? stem : given, !given.empty(),
            order.value_or(scannedNumber(std::string_view(name).substr(digits)).value_or(0))};
}

void addMarkedStop(RouteDraft& draft, WaypointMarker& marker)
{
    const MapObject& object = *marker.source.object;
    draft.route.points.push_back({.at = object.shape.centre(), .extras = {object.properties}});
    draft.sources.push_back(marker.source);
    marker.isUsed = true;
}

class MarkerJoiner {
public:
    explicit MarkerJoiner(std::span<const AssignedObject> sources)
    {
        for (const AssignedObject& source : sources)
            m_markers.push_back(waypointMarkerFrom(source));
        std::ranges::stable_sort(m_markers, {}, &WaypointMarker::order);
        for (WaypointMarker& marker : m_markers) {
            if (!marker.source.object->id.empty())
                m_byId.emplace(marker.source.object->id, &marker);
        }
    }

    std::optional<RouteDraft> listedBy(const MapObject& guard)
    {
        const std::vector<WaypointMarker*> stops = pointedAtBy(guard);
        if (stops.size() < 2)
            return std::nullopt;
        RouteDraft draft;
        draft.route.name = guard.name;
        for (WaypointMarker* stop : stops)
            addMarkedStop(draft, *stop);
        return draft;
    }

    void addChains(std::vector<RouteDraft>& drafts)
    {
        for (WaypointMarker& marker : m_markers) {
            const std::vector<WaypointMarker*> targets = pointedAtBy(*marker.source.object);
            if (!targets.empty() && targets.front() != &marker) {
                marker.next = targets.front();
                marker.next->isPointedAt = true;
            }
        }
        // Chains that have a first marker go first, so that what is left are rings.
        for (const bool isRing : {false, true}) {
            for (WaypointMarker& marker : m_markers) {
                if (marker.next != nullptr && !marker.isUsed && marker.isPointedAt == isRing)
                    drafts.push_back(chainFrom(marker));
            }
        }
    }

    void addRestByName(std::vector<RouteDraft>& drafts)
    {
        using Key = std::pair<const MapLayer*, std::string>;
        std::map<Key, std::size_t> sharers;
        for (const WaypointMarker& marker : m_markers)
            ++sharers[{marker.source.layer, marker.routeName}];

        std::map<Key, std::size_t> indices;
        for (WaypointMarker& marker : m_markers) {
            if (marker.isUsed)
                continue;
            // Markers with names of their own, such as "gate" and "well", are the stops of their layer's one route.
            const MapLayer* const layer = marker.source.layer;
            const bool isNamed =
                !marker.routeName.empty() && (marker.namesItsRoute || sharers[{layer, marker.routeName}] > 1);
            const std::string& name = isNamed ? marker.routeName : layer->name;
            const auto [entry, isNew] = indices.try_emplace({layer, name}, drafts.size());
            if (isNew)
                drafts.emplace_back().route.name = name;
            addMarkedStop(drafts[entry->second], marker);
        }
    }

private:
    /// Onward only: a marker may point back at the one before it as well.
    std::vector<WaypointMarker*> pointedAtBy(const MapObject& object) const
    {
        std::vector<WaypointMarker*> targets;
        for (const ObjectReference& reference : object.references) {
            const auto found = m_byId.find(reference.id);
            if (found != m_byId.end() && !foldedCase(reference.property).starts_with("prev"))
                targets.push_back(found->second);
        }
        return targets;
    }

    static RouteDraft chainFrom(WaypointMarker& first)
    {
        RouteDraft draft;
        draft.route.name = first.routeName;
        WaypointMarker* marker = &first;
        for (; marker != nullptr && !marker->isUsed; marker = marker->next)
            addMarkedStop(draft, *marker);
        draft.route.mode = marker == &first ? RouteMode::Loop : RouteMode::PingPong;
        return draft;
    }

    std::vector<WaypointMarker> m_markers;
    std::map<std::string_view, WaypointMarker*> m_byId;
};

} // namespace

bool isWaypointMarker(const MapObject& object)
{
    // A rectangle with room to walk round is a round.
    constexpr double largestMarker = 2;
    const Rect box = Rect::around(object.shape.points);
    return !object.isLine() && std::max(box.width, box.height) <= largestMarker;
}

MarkedRoutes routesThrough(std::span<const AssignedObject> markers, std::span<const AssignedObject> guards)
{
    MarkerJoiner joiner(markers);
    MarkedRoutes routes;
    for (const AssignedObject& guard : guards) {
        if (std::optional<RouteDraft> draft = joiner.listedBy(*guard.object))
            routes.listed.emplace(guard.object, std::move(*draft));
    }
    joiner.addChains(routes.others);
    joiner.addRestByName(routes.others);
    return routes;
}

} // namespace patrol
