#include "core/formats/level/level_schema.h"

#include "core/formats/json/document_check.h"
#include "core/formats/level/level_parts.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

namespace patrol {

namespace {

Json schemaOfType(const char* type)
{
    return Json::Object{{"type", type}};
}

Json schemaOfEither(Json first, Json second)
{
    return Json::Object{{"anyOf", Json::Array{std::move(first), std::move(second)}}};
}

Json schemaOfNumber(const FieldInfo& field)
{
    constexpr auto greatest = std::numeric_limits<std::uint64_t>::max();
    return Json::Object{{"type", field.type == FieldType::Integer ? "integer" : "number"},
                        {field.aboveLeast ? "exclusiveMinimum" : "minimum", field.least},
                        {"maximum", field.most < static_cast<double>(greatest) ? Json(field.most) : Json(greatest)}};
}

Json schemaOfPair(const FieldInfo& field)
{
    return Json::Object{{"type", "array"}, {"items", schemaOfNumber(field)}, {"minItems", 2}, {"maxItems", 2}};
}

Json schemaOfValue(const FieldInfo& field)
{
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        return schemaOfNumber(field);
    case FieldType::Flag:
        return schemaOfType("boolean");
    case FieldType::Colour:
        return Json::Object{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    case FieldType::Point:
        return schemaOfPair(field);
    case FieldType::Wait:
        return schemaOfEither(schemaOfNumber(field), schemaOfPair(field));
    case FieldType::Target:
        return schemaOfEither(schemaOfType("string"), schemaOfPair(field));
    case FieldType::Choice: {
        Json::Array keys;
        for (const Choice& choice : field.choices)
            keys.emplace_back(std::string(choice.key));
        return Json::Object{{"enum", std::move(keys)}};
    }
    case FieldType::Text:
    case FieldType::RouteName:
    case FieldType::BehaviourName:
    case FieldType::StateName:
        break;
    }
    Json text = schemaOfType("string");
    if (field.required)
        text.set("minLength", 1);
    return text;
}

Json schemaOfField(const FieldInfo& field, Json byDefault)
{
    Json schema = field.nullable ? schemaOfEither(schemaOfValue(field), schemaOfType("null")) : schemaOfValue(field);
    schema.set("description", *field.unit ? fmt::format("{} ({})", field.help, field.unit) : field.help);
    if (!field.required && !field.nullable)
        schema.set("default", std::move(byDefault));
    return schema;
}

Json schemaWith(const char* key, Json member)
{
    return Json::Object{{"properties", Json::Object{{key, std::move(member)}}}, {"required", Json::Array{key}}};
}

Json schemaWithPoints(int least)
{
    return schemaWith("points", Json::Object{{"minItems", least}});
}

/// Those of level_rules.cpp that a schema can express.
template <typename Owner>
Json::Array schemaRules()
{
    const Json notPlayer = Json::Object{{"not", schemaWith("name", Json::Object{{"const", std::string(playerName)}})}};
    if constexpr (std::same_as<Owner, Wall>) {
        const Json thin = schemaWith("closed", Json::Object{{"const", false}});
        return {schemaWithPoints(2), schemaOfEither(thin, schemaWithPoints(3))};
    } else if constexpr (std::same_as<Owner, Zone>) {
        return {schemaWithPoints(3)};
    } else if constexpr (std::same_as<Owner, Route>) {
        return {schemaWithPoints(1)};
    } else if constexpr (std::same_as<Owner, Behaviour>) {
        return {Json::Object{{"properties", Json::Object{{"states", Json::Object{{"minItems", 1}}}}}}};
    } else if constexpr (std::same_as<Owner, Guard>) {
        const Json routed = schemaWith("route", Json::Object{{"type", "string"}, {"minLength", 1}});
        return {notPlayer, schemaOfEither(routed, schemaWith("position", schemaOfType("array")))};
    } else if constexpr (std::same_as<Owner, Vehicle>) {
        return {notPlayer};
    } else {
        return {};
    }
}

/// A class, so that its overloads can call each other in any order.
struct PartSchemas {
    template <typename Owner>
    static Json ofObject(const Owner& defaults, Json::Object members = {})
    {
        Json::Array required;
        for (const JsonMember& member : members)
            required.emplace_back(member.key);
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            members.push_back({std::string(field.key), schemaOfField(field, field.get(defaults))});
            if (field.required)
                required.emplace_back(std::string(field.key));
        }
        forEachPart(defaults, [&](const char* key, const auto& part) { members.push_back({key, of(part)}); });

        Json schema = schemaOfType("object");
        if (!required.empty())
            schema.set("required", std::move(required));
        schema.set("properties", std::move(members));
        if (Json::Array rules = schemaRules<Owner>(); !rules.empty())
            schema.set("allOf", std::move(rules));
        return schema;
    }

    template <typename Owner>
    static Json of(const Owner& defaults)
    {
        return ofObject(defaults);
    }

    template <typename Owner>
    static Json of(const std::optional<Owner>& /*part*/)
    {
        Json schema = of(Owner());
        schema.set("type", Json::Array{"object", "null"});
        return schema;
    }

    template <typename Item>
    static Json of(const std::vector<Item>& /*part*/)
    {
        return Json::Object{{"type", "array"}, {"items", of(Item())}};
    }

    static Json of(const Json::Object& /*part*/) { return schemaOfType("object"); }
    static Json of(const Vec2& /*part*/) { return schemaOfValue(cornerField); }
    static Json of(const Waypoint& defaults) { return schemaOfEither(of(defaults.at), ofObject(defaults)); }
};

} // namespace

Json levelSchema()
{
    Json::Object header = documentHeader(levelFormat);
    for (JsonMember& member : header)
        member.value = Json::Object{{"const", member.value}};

    Json::Object schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Patrol Editor level"}};
    const Json level = PartSchemas::ofObject(Level(), std::move(header));
    schema.insert(schema.end(), level.members().begin(), level.members().end());
    return schema;
}

} // namespace patrol
