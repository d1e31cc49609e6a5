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

Json schemaOfList(Json items, int least)
{
    return Json::Object{{"type", "array"}, {"items", std::move(items)}, {"minItems", least}};
}

Json schemaOfValue(const FieldInfo& field, int version)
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
    case FieldType::Directions:
        if (version < versionNeeded(field, Json::Array()))
            return schemaOfNumber(field);
        return schemaOfEither(schemaOfNumber(field), schemaOfList(schemaOfNumber(field), 1));
    case FieldType::ItemNames:
    case FieldType::SwitchedNames:
        return schemaOfList(Json::Object{{"type", "string"}, {"minLength", 1}}, 0);
    case FieldType::Choice: {
        Json::Array keys;
        for (const Choice& choice : field.choices) {
            if (choice.since <= version)
                keys.emplace_back(std::string(choice.key));
        }
        return Json::Object{{"enum", std::move(keys)}};
    }
    case FieldType::Text:
    case FieldType::RouteName:
    case FieldType::BehaviourName:
    case FieldType::StateName:
    case FieldType::ItemName:
        break;
    }
    Json text = schemaOfType("string");
    if (field.required)
        text.set("minLength", 1);
    return text;
}

Json schemaOfField(const FieldInfo& field, Json byDefault, int version)
{
    Json schema = schemaOfValue(field, version);
    if (field.nullable)
        schema = schemaOfEither(std::move(schema), schemaOfType("null"));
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

Json schemaOnCondition(const char* condition, Json needed)
{
    return Json::Object{{"if", schemaWith("when", Json::Object{{"const", condition}})}, {"then", std::move(needed)}};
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
    } else if constexpr (std::same_as<Owner, Vehicle> || std::same_as<Owner, Light>) {
        return {notPlayer};
    } else if constexpr (std::same_as<Owner, Door>) {
        return {schemaWithPoints(2)};
    } else if constexpr (std::same_as<Owner, Transition>) {
        const auto given = [](const char* key) { return schemaWith(key, schemaOfType("number")); };
        return {schemaOnCondition("suspicion", schemaOfEither(given("over"), given("under"))),
                schemaOnCondition("strayed", given("beyond"))};
    } else {
        return {};
    }
}

/// The schemas of one version of the format.
struct PartSchemas {
    int version = 1;

    template <typename Owner>
    Json ofObject(const Owner& defaults) const
    {
        Json::Object members;
        Json::Array required;
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            if (field.since > version)
                continue;
            members.push_back({std::string(field.key), schemaOfField(field, field.get(defaults), version)});
            if (field.required)
                required.emplace_back(std::string(field.key));
        }
        forEachPart(defaults, [&](PartKey key, const auto& part) {
            if (key.since <= version)
                members.push_back({key.name, of(part)});
        });

        Json schema = schemaOfType("object");
        if (!required.empty())
            schema.set("required", std::move(required));
        schema.set("properties", std::move(members));
        if (Json::Array rules = schemaRules<Owner>(); !rules.empty())
            schema.set("allOf", std::move(rules));
        return schema;
    }

    template <typename Owner>
    Json of(const Owner& defaults) const
    {
        return ofObject(defaults);
    }

    template <typename Owner>
    Json of(const std::optional<Owner>& /*part*/) const
    {
        Json schema = of(Owner());
        schema.set("type", Json::Array{"object", "null"});
        return schema;
    }

    template <typename Element>
    Json of(const std::vector<Element>& /*part*/) const
    {
        return Json::Object{{"type", "array"}, {"items", of(Element())}};
    }

    static Json of(const Json::Object& /*part*/) { return schemaOfType("object"); }
    static Json of(const Vec2& /*part*/) { return schemaOfPair(cornerField); }
    Json of(const Waypoint& defaults) const { return schemaOfEither(of(defaults.at), ofObject(defaults)); }
};

} // namespace

Json levelSchema()
{
    // Each version stands apart, since a key that is new in one may be a game's own data in another.
    Json::Array versions;
    Json::Array cases;
    for (int version = 1; version <= formatVersion; ++version) {
        versions.emplace_back(version);
        cases.emplace_back(Json::Object{{"if", schemaWith("version", Json::Object{{"const", version}})},
                                        {"then", PartSchemas{version}.ofObject(Level())}});
    }
    return Json::Object{{"$schema", "http://json-schema.org/draft-07/schema#"},
                        {"title", "Patrol Editor level"},
                        {"type", "object"},
                        {"required", Json::Array{"format", "version"}},
                        {"properties", Json::Object{{"format", Json::Object{{"const", std::string(levelFormat)}}},
                                                    {"version", Json::Object{{"enum", std::move(versions)}}}}},
                        {"allOf", std::move(cases)}};
}

} // namespace patrol
