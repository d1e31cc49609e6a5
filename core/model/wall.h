#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"

#include <vector>

namespace patrol {

enum class Blocks : std::uint8_t { Both, Movement, Sight };

/// Its name may be empty.
struct Wall : Entity {
    std::vector<Vec2> points;
    bool closed = true; ///< A solid polygon; otherwise a thin line.
    Blocks blocks = Blocks::Both;
    bool imported = false; ///< It came from the level's source map, so Reimport Walls replaces it.

    bool operator==(const Wall&) const = default;
};

} // namespace patrol
