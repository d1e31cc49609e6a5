#pragma once

#include "core/exchange/map_edit.h"
#include "core/exchange/scene/writing/scene_editor.h"

namespace patrol {

/// Applies the edits to the request's scene file through `editor`, whose plan must have the map's unit.
EditedMap updateScene(SceneEditor& editor, const EditRequest& request);

} // namespace patrol
