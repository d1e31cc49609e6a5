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
/// transitions keep to what tells them apart. A later version's field is never written unless it is used.
template <typename Owner>
bool writesDefault(const Field<Owner>& field, const Owner& owner)
{
    if (field.since > 1)
        return false;
    if constexpr (isOneOf<Owner, Behaviour, Sight, Hearing, Motion>)
        return !field.nullable && field.applies(owner);
    else if constexpr (isOneOf<Owner, State, Transition>)
        return field.required || field.type == FieldType::Choice || field.type == FieldType::Colour ||
               (field.appliesTo && field.applies(owner));
    else
        return field.required;
}

Json::Object& propertiesIn(Json::Object& owner)
{
    const auto found = std::ranges::find(owner, "properties", &JsonMember::key);
    return (found == owner.end() ? owner.emplace_back(JsonMember{"properties", {}}) : *found).value.editMembers();
}

class LevelWriter {
public:
    /// Unknown keys that `version` has a meaning for are moved into "properties".
    LevelWriter(const Level& level, int version) : m_level(level), m_version(version) {}

    /// The oldest version that can hold what has been written.
    int versionUsed() const { return m_versionUsed; }
    /// Whether an unknown key was written that a later version would take for its own.
    bool wroteNewerKey() const { return m_wroteNewerKey; }

    template <typename Owner>
    Json::Object members(const Owner& owner)
    {
        static const TableOwner<Owner> defaults;
        Json::Object written;
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            Json value = field.get(owner);
            if (writesDefault<TableOwner<Owner>>(field, owner) || value != field.get(defaults)) {
                m_versionUsed = std::max(m_versionUsed, versionNeeded(field, value));
                written.push_back({std::string(field.key), std::move(value)});
            }
        }
        forEachPart(owner, [&](PartKey key, const auto& part) {
            if (Json value = write(part); !value.isNull()) {
                m_versionUsed = std::max(m_versionUsed, key.since);
                written.push_back({key.name, std::move(value)});
            }
        });
        addUnknownKeys(owner, written);
        return written;
    }

private:
    template <typename Owner>
    void addUnknownKeys(const Owner& owner, Json::Object& written)
    {
        for (const JsonMember& member : unknownKeysOf(owner, m_level)) {
            int knownSince = 0;
            forEachKey(owner,
                       [&](std::string_view key, int since) { knownSince = key == member.key ? since : knownSince; });
            m_wroteNewerKey = m_wroteNewerKey || knownSince > m_version;
            if (knownSince > 0 && knownSince <= m_version)
                addToProperties(propertiesIn(written), member);
            else
                written.push_back(member);
        }
    }

    // Each of these gives null for what is to be left out.
    template <typename Owner>
    Json write(const Owner& owner)
    {
        if constexpr (isOneOf<Owner, SightOverride, HearingOverride>)
            return owner == Owner() ? Json() : Json(members(owner));
        else
            return members(owner);
    }

    template <typename Owner>
    Json write(const std::optional<Owner>& owner)
    {
        return owner ? write(*owner) : Json();
    }

    template <typename Element>
    Json write(const std::vector<Element>& list)
    {
        Json::Array items;
        items.reserve(list.size());
        for (const Element& item : list)
            items.push_back(write(item));
        if constexpr (std::same_as<Element, Behaviour>) {
            for (const Behaviour* builtIn : impliedBehaviours(m_level))
                items.push_back(write(*builtIn));
        }
        // A behaviour whose states were left out would read back with classic's.
        return items.empty() && !std::same_as<Element, State> ? Json() : Json(std::move(items));
    }

    static Json write(const Json::Object& free) { return free.empty() ? Json() : Json(free); }
    static Json write(const Vec2& corner) { return Json::Array{corner.x, corner.y}; }

    Json write(const Waypoint& waypoint)
    {
        return waypoint == Waypoint{waypoint.at} ? write(waypoint.at) : Json(members(waypoint));
    }

    Json write(const Rect& bounds)
    {
        return bounds == LevelSettings().bounds && m_level.unknownInBounds.empty() ? Json() : Json(members(bounds));
    }

    const Level& m_level;
    int m_version;
    int m_versionUsed = 1;
    bool m_wroteNewerKey = false;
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
    LevelWriter writer(level, 1);
    Json::Object members = writer.members(level);
    const int version = writer.versionUsed();
    if (version > 1 && writer.wroteNewerKey())
        members = LevelWriter(level, version).members(level);
    const Json::Object header = documentHeader(levelFormat, version);
    members.insert(members.begin(), header.begin(), header.end());
    return members;
}

} // namespace patrol
