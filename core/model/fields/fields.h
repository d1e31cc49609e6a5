#pragma once

#include "core/model/level.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each field is described once, here, for the file's reader and writer, the JSON Schema and the inspector.
namespace patrol {

enum class FieldType : std::uint8_t {
    Number,
    Integer,
    Flag,
    Text,
    Colour,     ///< "#rrggbb"
    Point,      ///< [x, y]
    Choice,     ///< One of the keys in `choices`.
    Wait,       ///< Seconds, or [least, most].
    Target,     ///< [x, y], or the name of a guard, a vehicle or "player".
    Directions, ///< Degrees, or from version 2 a list of them.
    RouteName,
    BehaviourName,
    StateName,
    ItemName,
    ItemNames,     ///< A list.
    SwitchedNames, ///< A list of the names of guards and lights.
};

struct Choice {
    std::string_view key; ///< As in the file.
    const char* label = "";
    int since = 1; ///< The first version of the file format that has it.
};

/// The label, unit and help are English; show them through localise().
struct FieldInfo {
    std::string_view key; ///< As in the file.
    const char* label = "";
    const char* unit = "";
    const char* help = "";
    FieldType type = FieldType::Number;
    double least = 0; ///< Of a number, or of each part of a point or a wait.
    double most = 0;
    bool aboveLeast = false; ///< `least` itself is not allowed.
    bool required = false;   ///< The file must give it.
    bool nullable = false;   ///< It may be unset, which is null here and left out of the file.
    std::span<const Choice> choices;
    int since = 1; ///< The first version of the file format that has it.
};

/// Values pass as they stand in the file.
template <typename Owner>
struct Field : FieldInfo {
    Json (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Json&) = nullptr; ///< The value must have passed problemWith().
    bool (*appliesTo)(const Owner&) = nullptr;  ///< Null when it always does.

    bool applies(const Owner& owner) const { return !appliesTo || appliesTo(owner); }
};

/// An owner's single-valued fields, in the file's order: not its lists, its parts (such as a behaviour's sight)
/// or its extras.
template <typename Owner>
std::span<const Field<Owner>> fieldsOf() = delete;

// clang-format off
template <> std::span<const Field<LevelSettings>> fieldsOf();
template <> std::span<const Field<Rect>> fieldsOf();
template <> std::span<const Field<Backdrop>> fieldsOf();
template <> std::span<const Field<Source>> fieldsOf();
template <> std::span<const Field<Player>> fieldsOf();
template <> std::span<const Field<Goal>> fieldsOf();
template <> std::span<const Field<Wall>> fieldsOf();
template <> std::span<const Field<Zone>> fieldsOf();
template <> std::span<const Field<Route>> fieldsOf();
template <> std::span<const Field<Waypoint>> fieldsOf();
template <> std::span<const Field<Behaviour>> fieldsOf();
template <> std::span<const Field<Sight>> fieldsOf();
template <> std::span<const Field<Hearing>> fieldsOf();
template <> std::span<const Field<Motion>> fieldsOf();
template <> std::span<const Field<State>> fieldsOf();
template <> std::span<const Field<Transition>> fieldsOf();
template <> std::span<const Field<Guard>> fieldsOf();
template <> std::span<const Field<Vehicle>> fieldsOf();
template <> std::span<const Field<Steering>> fieldsOf();
template <> std::span<const Field<Branch>> fieldsOf();
template <> std::span<const Field<SightOverride>> fieldsOf();
template <> std::span<const Field<HearingOverride>> fieldsOf();
template <> std::span<const Field<SuspicionMeter>> fieldsOf();
template <> std::span<const Field<Item>> fieldsOf();
template <> std::span<const Field<ItemNoise>> fieldsOf();
template <> std::span<const Field<Door>> fieldsOf();
template <> std::span<const Field<Light>> fieldsOf();
// clang-format on

/// Why the field cannot take this value, if it cannot. Whether a name refers to something is not checked here.
std::optional<std::string> problemWith(const FieldInfo& field, const Json& value);

/// The first version of the file format that can give the field this value.
int versionNeeded(const FieldInfo& field, const Json& value);

/// The value as a whole number of 64 bits, such as a seed, if it is exactly one.
std::optional<std::uint64_t> exactUnsigned(const Json& value);

} // namespace patrol
