#pragma once

#include "core/editing/mission_edits.h"
#include "ui/tools/picking.h"

namespace patrol::ui {

/// The item, door, light or guard at the place, other than `except`.
std::optional<Hit> linkableAt(const ToolContext& context, Vec2 place, EntityId except = noEntity);

/// The link that a drag from `source` would make if it were dropped at the place.
std::optional<MissionLink> linkDroppedAt(const ToolContext& context, EntityId source, Vec2 place);

/// Such as "Key1 unlocks Door1".
QString linkText(const Level& level, const MissionLink& link);

} // namespace patrol::ui
