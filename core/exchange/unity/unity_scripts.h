#pragma once

#include "core/exchange/unity/unity_scene.h"

namespace patrol {

/// Gives each node the classes, properties and links of its MonoBehaviours.
void readScripts(UnityScene& scene, const UnityObjects& objects, UnityProject& project, SceneBudget& budget);

} // namespace patrol
