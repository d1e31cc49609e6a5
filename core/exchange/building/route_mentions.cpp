#include "core/exchange/building/route_mentions.h"

#include "core/exchange/roles/role_words.h"
#include "core/exchange/scanning.h"

namespace patrol {

bool keyNamesRoute(std::string_view key)
{
    const std::string rest = withoutRouteWords(key);
    return roleInWords(key).ofLine == Role::Route &&
           (rest.empty() || rest == "id" || rest == "name" || rest == "ref" || rest == "number");
}

std::string linkTextOf(const Json& value)
{
    return foldedCase(withoutBlanks(scalarText(value)));
}

Json::Object routePropertiesOf(const MapObject& object)
{
    Json::Object found;
    const auto consider = [&found](const JsonMember& property) {
        if (!linkTextOf(property.value).empty() && keyNamesRoute(property.key))
            found.push_back(property);
    };
    for (const JsonMember& property : object.properties) {
        consider(property);
        for (const JsonMember& inner : property.value.members())
            consider(inner);
    }
    return found;
}

void RouteMentions::add(const MapObject& guard)
{
    for (const ObjectReference& reference : guard.references) {
        if (!reference.id.empty())
            m_ids.insert(reference.id);
    }
    for (const JsonMember& property : routePropertiesOf(guard))
        m_values.insert(linkTextOf(property.value));
    if (!guard.name.empty())
        m_names.insert(foldedCase(guard.name));
}

bool RouteMentions::pointsAt(const MapObject& line) const
{
    return m_ids.contains(line.id) || m_values.contains(line.id) || m_values.contains(foldedCase(line.name));
}

bool RouteMentions::sharesNameWith(const MapObject& line) const
{
    return m_names.contains(foldedCase(line.name));
}

} // namespace patrol
