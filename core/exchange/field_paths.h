#pragma once

#include "core/model/fields/fields.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace patrol {

/// A field of an entity or of one of its parts, under a key such as "speed" or "sight.range".
template <typename Owner>
struct FieldPath {
    std::string key;
    const FieldInfo* info = nullptr;
    std::function<Json(const Owner&)> get;
    std::function<void(Owner&, const Json&)> set; ///< The value must have passed problemWith().
};

/// There are versions for Wall, Zone, Route, Waypoint, Guard, Player, Goal, Item, Door and Light.
template <typename Owner>
const std::vector<FieldPath<Owner>>& fieldPathsOf();

template <typename Owner>
const FieldPath<Owner>* findFieldPath(std::string_view key)
{
    const auto& paths = fieldPathsOf<Owner>();
    const auto found = std::ranges::find(paths, key, &FieldPath<Owner>::key);
    return found == paths.end() ? nullptr : &*found;
}

} // namespace patrol
