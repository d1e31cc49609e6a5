#include "core/exchange/building/route_finder.h"

#include "core/exchange/building/route_mentions.h"
#include "core/exchange/roles/role_words.h"
#include "core/exchange/scanning.h"

namespace patrol {

RouteFinder::RouteFinder(std::span<const RouteDraft> routes, const MapRemarks& remarks) : m_remarks(remarks)
{
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const RouteDraft& draft = routes[index];
        add(Key::Name, foldedCase(draft.route.name), index);
        add(Key::BareName, withoutRouteWords(draft.route.name), index);
        add(Key::LayerName, foldedCase(draft.sources.front().layer->name), index);
        for (const AssignedObject& source : draft.sources) {
            add(Key::Id, source.object->id, index);
            for (const ObjectReference& reference : source.object->references)
                add(Key::ReferredId, reference.id, index);
        }
        for (const auto& [key, value] : draft.sources.front().object->properties) {
            if (keyNamesRoute(key) || foldedCase(key) == "id")
                add(Key::Property, linkTextOf(value), index);
            else if (value.isString())
                add(Key::GuardName, linkTextOf(value), index);
        }
    }
}

void RouteFinder::add(Key key, std::string text, std::size_t route)
{
    if (!text.empty())
        m_candidates[{key, std::move(text)}].routes.push_back(route);
}

/// Several guards and several routes of one name pair off in order.
std::optional<std::size_t> RouteFinder::take(Key key, const std::string& text)
{
    const auto found = m_candidates.find({key, text});
    if (found == m_candidates.end())
        return std::nullopt;
    Candidates& candidates = found->second;
    return candidates.routes[candidates.taken++ % candidates.routes.size()];
}

std::optional<std::size_t> RouteFinder::referredToBy(const MapObject& object) const
{
    std::optional<std::size_t> route;
    for (const ObjectReference& reference : object.references) {
        const auto found = m_candidates.find({Key::Id, reference.id});
        if (found != m_candidates.end() && (!route || keyNamesRoute(reference.property)))
            route = found->second.routes.front();
    }
    return route;
}

std::optional<std::size_t> RouteFinder::byRouteProperty(const AssignedObject& guard)
{
    for (const auto& [key, value] : routePropertiesOf(*guard.object)) {
        const std::string text = linkTextOf(value);
        for (const Key by : {Key::Name, Key::Property, Key::Id, Key::BareName, Key::LayerName}) {
            if (const auto route = take(by, text))
                return route;
        }
        if (text != "0" && text != "-1" && text != "none")
            m_remarks.add(guard, localise("Its property \"{0}\" names no route: {1}", key, scalarText(value)));
    }
    return std::nullopt;
}

std::optional<std::size_t> RouteFinder::routeOf(const AssignedObject& guard)
{
    const MapObject& object = *guard.object;
    std::optional<std::size_t> route = referredToBy(object);
    if (!route)
        route = byRouteProperty(guard);
    // A guard that we wrote without a route has none, whatever its name.
    if (route || guard.isOwn)
        return route;

    route = take(Key::ReferredId, object.id);
    for (const auto& [key, value] : object.properties) {
        // Under any other key, a number is far more likely a speed or a count.
        if (!route && value.isString() && !scannedNumber(value.text()))
            route = take(Key::Name, linkTextOf(value));
    }
    if (!route)
        route = take(Key::GuardName, foldedCase(object.name));
    if (!route)
        route = take(Key::Name, foldedCase(object.name));
    return route ? route : take(Key::BareName, withoutRouteWords(object.name));
}

} // namespace patrol
