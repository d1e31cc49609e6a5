#pragma once

#include "core/exchange/map_edit.h"

namespace patrol {

/// Changes the entities of the level that was read, in the project or in the level's own file.
EditedMap updateLdtkLevel(const EditRequest& request);

} // namespace patrol
