#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace patrol {

enum class DoubtKind : std::uint8_t {
    NoWalls,
    NoGuards,
    NoPlayer,
    NoGoal,
    GuardWithoutRoute,
    RouteWithoutGuard,
    InventedGuard,
    GuessedLink,
    GuessedMode,
    GuessedUnit,
    GuessedRole,
    SeveralCandidates,
    InWall,
    UnusedLine,
    UnusedObject,
    UnusedProperty,
    UnusedTiles,
    Unread, ///< Something that matters is in a form or a file that the reader cannot read.
};

/// As in a profile's `accept` and in the command line's output: "guard-without-route".
std::string_view keyOf(DoubtKind kind);
std::optional<DoubtKind> doubtKindWithKey(std::string_view key);

/// A way in which an import may well differ from the game, though nothing is wrong with the file.
struct Doubt {
    DoubtKind kind = DoubtKind::Unread;
    std::string message; ///< What was done, and how to have it otherwise.
    std::string object;  ///< The key of the map's object that it is about, or of the first of several.
    std::optional<Vec2> place;

    bool operator==(const Doubt&) const = default;
};

} // namespace patrol
