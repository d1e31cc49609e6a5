#pragma once

#include "core/exchange/unity/unity_objects.h"

namespace patrol {

/// A scene in the terms that engines share, and what each of its nodes is made of. The first node, the root, is ours.
struct UnityScene {
    struct Parts {
        UnityObjectIndex transform = noNode;
        UnityObjectIndex gameObject = noNode;
        std::vector<UnityObjectIndex> components; ///< Only of the classes that are read.
    };

    Scene scene;
    std::vector<Parts> parts;
    std::vector<NodeIndex> nodeOfGameObject; ///< By object.
};

/// The unit is left at 1.
UnityScene sceneOf(const UnityObjects& objects, UnityProject& project, SceneBudget& budget);

/// Stands in a property's name between a list and the member of each of its items that is meant: "stops[].place".
constexpr std::string_view eachItem = "[].";

} // namespace patrol
