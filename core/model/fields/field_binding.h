#pragma once

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/fields/fields.h"

#include <algorithm>
#include <array>
#include <type_traits>

// What the field tables are written with. Nothing else needs it.
namespace patrol::binding {

Json toValue(Vec2 point);
Json toValue(const Wait& wait);
Json toValue(const Target& target);
Json toValue(const std::vector<double>& directions);
Json toValue(const std::vector<std::string>& names);

template <typename Plain>
Json toValue(const Plain& plain)
{
    return plain;
}

template <typename Plain>
Json toValue(const std::optional<Plain>& optional)
{
    return optional ? toValue(*optional) : Json();
}

void assign(bool& flag, const Json& value);
void assign(int& number, const Json& value);
void assign(Seed& seed, const Json& value);
void assign(double& number, const Json& value);
void assign(std::string& text, const Json& value);
void assign(Vec2& point, const Json& value);
void assign(Wait& wait, const Json& value);
void assign(Target& target, const Json& value);
void assign(std::vector<double>& directions, const Json& value);
void assign(std::vector<std::string>& names, const Json& value);

template <typename Plain>
void assign(std::optional<Plain>& optional, const Json& value)
{
    if (value.isNull())
        optional.reset();
    else
        assign(optional.emplace(), value);
}

/// A field's type, unit and range.
struct Kind {
    FieldType type = FieldType::Number;
    const char* unit = "";
    double least = 0;
    double most = limits::coordinate;
    bool aboveLeast = false;
    bool required = false;
    bool nullable = false;
};

constexpr Kind positive(Kind kind)
{
    kind.aboveLeast = true;
    return kind;
}

constexpr Kind required(Kind kind)
{
    kind.required = true;
    return kind;
}

constexpr Kind nullable(Kind kind)
{
    kind.nullable = true;
    return kind;
}

constexpr const char* lengthUnit = translatable("units");
constexpr const char* speedUnit = translatable("units/s");
constexpr const char* timeUnit = translatable("s");
constexpr const char* angleUnit = translatable("°");
constexpr const char* turningUnit = translatable("°/s");

/// People write a vast force, rate or time to mean "at once" or "for ever". This is still far from overflowing.
constexpr double vast = 1e12;

constexpr Kind aFlag{FieldType::Flag};
constexpr Kind aText{FieldType::Text};
constexpr Kind aPoint{FieldType::Point, lengthUnit, -limits::coordinate};
constexpr Kind aLength{.unit = lengthUnit};
constexpr Kind aSpeed{.unit = speedUnit};
constexpr Kind aTime{.unit = timeUnit, .most = vast};
constexpr Kind aFactor{.unit = translatable("×")};
constexpr Kind aForce{.most = vast};
constexpr Kind aMass{.least = 0.000001}; ///< The greatest force must not overflow when divided by it.
constexpr Kind aDirection{.unit = angleUnit, .least = -36000, .most = 36000};
constexpr Kind anArc{.unit = angleUnit, .most = 360};

inline constexpr std::array blocksChoices{
    Choice{"both", translatable("Movement and sight")},
    Choice{"movement", translatable("Movement only")},
    Choice{"sight", translatable("Sight only")},
};

/// Marks a field as new in that version of the file format.
template <typename Owner>
constexpr Field<Owner> since(int version, Field<Owner> field)
{
    field.since = version;
    return field;
}

template <typename Owner>
using Applies = bool (*)(const Owner&);

template <typename Owner>
constexpr Field<Owner> unboundField(std::string_view key, const char* label, Kind kind, const char* help)
{
    return {
        {key, label, kind.unit, help, kind.type, kind.least, kind.most, kind.aboveLeast, kind.required, kind.nullable}};
}

template <typename Owner, auto Member>
constexpr Field<Owner> field(std::string_view key, const char* label, Kind kind, const char* help,
                             Applies<Owner> appliesTo = nullptr)
{
    Field<Owner> bound = unboundField<Owner>(key, label, kind, help);
    bound.get = [](const Owner& owner) { return toValue(owner.*Member); };
    bound.set = [](Owner& owner, const Json& value) { assign(owner.*Member, value); };
    bound.appliesTo = appliesTo;
    return bound;
}

template <typename Enumeration>
Json choiceValue(Enumeration chosen, std::span<const Choice> choices)
{
    return std::string(choices[static_cast<std::size_t>(chosen)].key);
}

template <typename Enumeration>
Json choiceValue(std::optional<Enumeration> chosen, std::span<const Choice> choices)
{
    return chosen ? choiceValue(*chosen, choices) : Json();
}

template <typename Enumeration>
void assignChoice(Enumeration& chosen, const Json& value, std::span<const Choice> choices)
{
    chosen = static_cast<Enumeration>(std::ranges::find(choices, value.text(), &Choice::key) - choices.begin());
}

template <typename Enumeration>
void assignChoice(std::optional<Enumeration>& chosen, const Json& value, std::span<const Choice> choices)
{
    if (value.isNull())
        chosen.reset();
    else
        assignChoice(chosen.emplace(), value, choices);
}

/// `Choices` lists the enumeration's values in order.
template <typename Owner, auto Member, const auto& Choices>
constexpr Field<Owner> choiceField(std::string_view key, const char* label, const char* help, bool isRequired = false)
{
    constexpr bool isOptional = requires(Owner owner) { (owner.*Member).has_value(); };
    Field<Owner> bound = unboundField<Owner>(
        key, label, {.type = FieldType::Choice, .required = isRequired, .nullable = isOptional}, help);
    bound.choices = Choices;
    bound.get = [](const Owner& owner) { return choiceValue(owner.*Member, Choices); };
    bound.set = [](Owner& owner, const Json& value) { assignChoice(owner.*Member, value, Choices); };
    return bound;
}

/// The model has an empty name where the file has none.
template <typename Owner, auto Member>
constexpr Field<Owner> optionalNameField(std::string_view key, const char* label, FieldType type, const char* help,
                                         Applies<Owner> appliesTo = nullptr)
{
    Field<Owner> bound = field<Owner, Member>(key, label, nullable({type}), help, appliesTo);
    bound.get = [](const Owner& owner) { return (owner.*Member).empty() ? Json() : Json(owner.*Member); };
    return bound;
}

template <typename Owner>
constexpr Field<Owner> routeField(const char* help, Applies<Owner> appliesTo = nullptr)
{
    return optionalNameField<Owner, &Owner::route>("route", translatable("Route"), FieldType::RouteName, help,
                                                   appliesTo);
}

template <typename Owner>
constexpr Field<Owner> nameField(Kind kind = required(aText))
{
    return field<Owner, &Owner::name>("name", translatable("Name"), kind,
                                      translatable("What it is called. No two of a kind may share a name."));
}

template <typename Owner>
constexpr Field<Owner> hiddenField()
{
    return field<Owner, &Entity::hidden>("hidden", translatable("Hidden"), aFlag,
                                         translatable("Hides it from the canvas. It still takes part in a run."));
}

template <typename Owner>
constexpr Field<Owner> lockedField()
{
    return field<Owner, &Entity::locked>("locked", translatable("Locked"), aFlag,
                                         translatable("Keeps the mouse from picking or moving it."));
}

} // namespace patrol::binding
