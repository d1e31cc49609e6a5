#pragma once

#include "core/base/json.h"
#include "core/geometry/vec2.h"

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What a part of a map becomes in the level.
enum class Role : std::uint8_t {
    None,   ///< The label says nothing, and leaves the choice to a thing's other labels.
    Ignore, ///< Left out, whatever its other labels suggest.
    Wall,
    MovementWall,
    SightWall,
    Route,
    Guard,
    Player,
    Goal,
};

constexpr bool isWall(Role role)
{
    return role == Role::Wall || role == Role::MovementWall || role == Role::SightWall;
}

enum class LabelKind : std::uint8_t { Layer, Class, Name, Property, CollisionShapes, Tile };

/// A word that the map's author put on things. Roles are given to labels, because shape does not tell role.
struct Label {
    LabelKind kind = LabelKind::Layer;
    std::string text;

    bool operator==(const Label&) const = default;
    std::strong_ordering operator<=>(const Label&) const = default;
};

/// As in a level's `source` and in the command line's summary.
std::string_view keyOf(Role role);
std::string_view keyOf(LabelKind kind);

struct ImportOptions {
    /// Labels by name, with * and ?, in any letter case. A role that has patterns is no longer guessed.
    std::map<Role, std::vector<std::string>> patterns;
    /// Single labels. These win over patterns, and leave the guessing of the others as it was.
    std::map<Label, Role> chosen;
    Vec2 offset;                ///< Added to routes and guards.
    std::string level;          ///< Of a project or a world. Empty for the first.
    std::optional<double> unit; ///< How many of the file's units make one of ours, if not as the format suggests.
    /// Each cell is one unit wide and high, whatever its shape. Levels that version 1 imported are laid out so.
    bool squaresCells = false;

    bool operator==(const ImportOptions&) const = default;
};

/// The form that Source::options keeps.
Json::Object savedOptions(const ImportOptions& options);
/// Passes over what it does not know.
ImportOptions restoredOptions(const Json::Object& saved);

} // namespace patrol
