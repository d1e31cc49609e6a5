#include "core/exchange/field_paths.h"

#include <concepts>

namespace patrol {

namespace {

template <typename Owner, typename Part>
void addPathsOfPart(std::vector<FieldPath<Owner>>& paths, const std::string& prefix, Part Owner::* part)
{
    for (const Field<Part>& field : fieldsOf<Part>()) {
        paths.push_back({prefix + std::string(field.key), &field,
                         [&field, part](const Owner& owner) { return field.get(owner.*part); },
                         [&field, part](Owner& owner, const Json& value) { field.set(owner.*part, value); }});
    }
}

/// Setting any of its fields makes the part.
template <typename Owner, typename Part>
void addPathsOfPart(std::vector<FieldPath<Owner>>& paths, const std::string& prefix, std::optional<Part> Owner::* part)
{
    for (const Field<Part>& field : fieldsOf<Part>()) {
        paths.push_back(
            {prefix + std::string(field.key), &field,
             [&field, part](const Owner& owner) { return owner.*part ? field.get(*(owner.*part)) : Json(); },
             [&field, part](Owner& owner, const Json& value) {
                 field.set(owner.*part ? *(owner.*part) : (owner.*part).emplace(), value);
             }});
    }
}

} // namespace

template <typename Owner>
const std::vector<FieldPath<Owner>>& fieldPathsOf()
{
    static const auto all = [] {
        std::vector<FieldPath<Owner>> paths;
        for (const Field<Owner>& field : fieldsOf<Owner>())
            paths.push_back({std::string(field.key), &field, field.get, field.set});
        if constexpr (std::same_as<Owner, Guard>) {
            addPathsOfPart(paths, "sight.", &Guard::sight);
            addPathsOfPart(paths, "hearing.", &Guard::hearing);
        } else if constexpr (std::same_as<Owner, Item>) {
            addPathsOfPart(paths, "noise.", &Item::noise);
        }
        return paths;
    }();
    return all;
}

template const std::vector<FieldPath<Wall>>& fieldPathsOf();
template const std::vector<FieldPath<Zone>>& fieldPathsOf();
template const std::vector<FieldPath<Route>>& fieldPathsOf();
template const std::vector<FieldPath<Waypoint>>& fieldPathsOf();
template const std::vector<FieldPath<Guard>>& fieldPathsOf();
template const std::vector<FieldPath<Player>>& fieldPathsOf();
template const std::vector<FieldPath<Goal>>& fieldPathsOf();
template const std::vector<FieldPath<Item>>& fieldPathsOf();
template const std::vector<FieldPath<Door>>& fieldPathsOf();
template const std::vector<FieldPath<Light>>& fieldPathsOf();

} // namespace patrol
