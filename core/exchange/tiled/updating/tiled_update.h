#pragma once

#include "core/exchange/map_edit.h"

namespace patrol {

/// In either form. Only the objects that change are touched, and the counter of ids if there are new ones.
EditedMap updateTiledMap(const EditRequest& request);

} // namespace patrol
