#include "core/formats/level/level_json.h"

#include "core/formats/json/document_check.h"
#include "core/formats/level/level_parts.h"
#include "core/formats/level/level_rules.h"
#include "core/model/built_in_behaviours.h"

#include <algorithm>
#include <utility>

namespace patrol {

namespace {

/// Empties the document as it goes, so that a large level is not in memory twice.
class LevelReader {
public:
    LevelReader(Level& level, DocumentCheck& check) : m_level(level), m_check(check) {}

    template <typename Owner>
    void readObject(Json& value, Owner& owner, const JsonPlace& place)
    {
        m_check.requireObject(value, place);
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            if (field.required)
                m_check.requireKey(value, field.key, place);
        }
        if constexpr (requires { owner.points; })
            m_check.requireKey(value, "points", place);

        for (JsonMember& member : value.editMembers()) {
            if (!readField(member, owner, place) && !readPart(member, owner, place))
                keepUnknown(member, owner, place);
        }
    }

private:
    template <typename Owner>
    bool readField(const JsonMember& member, Owner& owner, const JsonPlace& place)
    {
        const auto fields = fieldsOf<TableOwner<Owner>>();
        const auto field = std::ranges::find(fields, member.key, &FieldInfo::key);
        if (field == fields.end() || field->since > m_check.version())
            return false;
        m_check.requireValid(*field, member.value, place / field->key);
        field->set(owner, member.value);
        return true;
    }

    template <typename Owner>
    bool readPart(JsonMember& member, Owner& owner, const JsonPlace& place)
    {
        bool found = false;
        forEachPart(owner, [&](PartKey key, auto& part) {
            if (key.name == member.key && key.since <= m_check.version()) {
                read(member.value, part, place / key.name);
                found = true;
            }
        });
        return found;
    }

    template <typename Owner>
    void keepUnknown(JsonMember& member, Owner& owner, const JsonPlace& place)
    {
        m_knownKeys.clear();
        int knownSince = 0;
        forEachKey(owner, [&](std::string_view key, int since) {
            if (since <= m_check.version())
                m_knownKeys.push_back(key);
            else if (key == member.key)
                knownSince = since;
        });
        if (knownSince > 0)
            m_check.warnOfNewerKey(member.key, knownSince, place);
        else
            m_check.warnOfUnknownKey(member.key, m_knownKeys, place);
        unknownKeysOf(owner, m_level).push_back(std::move(member));
    }

    template <typename Owner>
    void read(Json& value, Owner& owner, const JsonPlace& place)
    {
        readObject(value, owner, place);
    }

    template <typename Owner>
    void read(Json& value, std::optional<Owner>& owner, const JsonPlace& place)
    {
        if (!value.isNull())
            read(value, owner.emplace(), place);
    }

    template <typename Element>
    void read(Json& value, std::vector<Element>& list, const JsonPlace& place)
    {
        m_check.requireList(value, place);
        list.reserve(value.items().size());
        for (Json& item : value.editItems()) {
            const JsonPlace itemPlace = place[list.size()];
            read(item, list.emplace_back(), itemPlace);
            item = {};
        }
    }

    void read(Json& value, Json::Object& free, const JsonPlace& place)
    {
        m_check.requireObject(value, place);
        free = std::move(value.editMembers());
    }

    void read(Json& value, Vec2& corner, const JsonPlace& place)
    {
        m_check.requireValid(cornerField, value, place);
        corner = {value.items()[0].number(), value.items()[1].number()};
    }

    void read(Json& value, Waypoint& waypoint, const JsonPlace& place)
    {
        if (value.isObject())
            readObject(value, waypoint, place);
        else
            read(value, waypoint.at, place);
    }

    void read(Json& value, Behaviour& behaviour, const JsonPlace& place)
    {
        if (!value.find("states"))
            behaviour.states = builtInBehaviours().front().states;
        readObject(value, behaviour, place);
    }

    Level& m_level;
    DocumentCheck& m_check;
    std::vector<std::string_view> m_knownKeys;
};

} // namespace

Level levelFromJson(Json document, const std::string& file, Warnings& warnings)
{
    DocumentCheck check(file, warnings);
    check.takeHeader(document, levelFormat);
    Level level;
    LevelReader(level, check).readObject(document, level, {});
    enforceLevelRules(level, check);
    assignIds(level);
    return level;
}

} // namespace patrol
