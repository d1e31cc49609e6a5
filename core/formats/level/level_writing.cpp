#include "core/formats/level/level_json.h"

#include "core/formats/json/document_check.h"
#include "core/formats/level/level_parts.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <concepts>
#include <utility>

namespace patrol {

namespace {

template <typename Owner, typename... Kinds>
constexpr bool isOneOf = (std::same_as<Owner, Kinds> || ...);

/// A behaviour is written out in full, so that a game can read it without knowing the built-in one. Its states and
/// transitions keep to what tells them apart.
template <typename Owner>
bool writesDefault(const Field<Owner>& field, const Owner& owner)
{
    if constexpr (isOneOf<Owner, Behaviour, Sight, Hearing, Motion>)
        return !field.nullable && field.applies(owner);
    else if constexpr (isOneOf<Owner, State, Transition>)
        return field.required || field.type == FieldType::Choice || field.type == FieldType::Colour ||
               (field.appliesTo && field.applies(owner));
    else
        return field.required;
}

class LevelWriter {
public:
    explicit LevelWriter(const Level& level) : m_level(level) {}

    template <typename Owner>
    Json::Object members(const Owner& owner, Json::Object written = {}) const
    {
        static const TableOwner<Owner> defaults;
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            Json value = field.get(owner);
            if (writesDefault<TableOwner<Owner>>(field, owner) || value != field.get(defaults))
                written.push_back({std::string(field.key), std::move(value)});
        }
        forEachPart(owner, [&](std::string_view key, const auto& part) {
            if (Json value = write(part); !value.isNull())
                written.push_back({std::string(key), std::move(value)});
        });
        const Json::Object& unknown = unknownKeysOf(owner, m_level);
        written.insert(written.end(), unknown.begin(), unknown.end());
        return written;
    }

private:
    // Each of these gives null for what is to be left out.
    template <typename Owner>
    Json write(const Owner& owner) const
    {
        return members(owner);
    }

    template <typename Owner>
    Json write(const std::optional<Owner>& owner) const
    {
        return owner ? write(*owner) : Json();
    }

    template <typename Item>
    Json write(const std::vector<Item>& list) const
    {
        Json::Array items;
        items.reserve(list.size());
        for (const Item& item : list)
            items.push_back(write(item));
        if constexpr (std::same_as<Item, Behaviour>) {
            for (const Behaviour* builtIn : impliedBehaviours(m_level))
                items.push_back(write(*builtIn));
        }
        // A behaviour whose states were left out would read back with classic's.
        return items.empty() && !std::same_as<Item, State> ? Json() : Json(std::move(items));
    }

    static Json write(const Json::Object& free) { return free.empty() ? Json() : Json(free); }
    static Json write(const Vec2& corner) { return Json::Array{corner.x, corner.y}; }

    Json write(const Waypoint& waypoint) const
    {
        return waypoint == Waypoint{waypoint.at} ? write(waypoint.at) : Json(members(waypoint));
    }

    Json write(const Rect& bounds) const
    {
        return bounds == LevelSettings().bounds && m_level.unknownInBounds.empty() ? Json() : Json(members(bounds));
    }

    const Level& m_level;
};

} // namespace

std::vector<const Behaviour*> impliedBehaviours(const Level& level)
{
    std::vector<const Behaviour*> implied;
    for (const Behaviour& builtIn : builtInBehaviours()) {
        const bool used = std::ranges::find(level.guards, builtIn.name, &Guard::behaviour) != level.guards.end();
        if (used && !findByName(level.behaviours, builtIn.name))
            implied.push_back(&builtIn);
    }
    return implied;
}

Json levelToJson(const Level& level)
{
    return LevelWriter(level).members(level, documentHeader(levelFormat));
}

} // namespace patrol
