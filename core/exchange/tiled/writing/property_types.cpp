#include "core/exchange/tiled/writing/property_types.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

bool isTiledInteger(const Json& value)
{
    return value.isNumber() && value.number() == std::floor(value.number()) && std::abs(value.number()) < 2e9;
}

bool canHold(std::string_view type, const Json& value)
{
    if (type == "int" || type == "object")
        return isTiledInteger(value);
    if (type == "float")
        return value.isNumber();
    if (type == "bool")
        return value.isBool();
    if (type == "list")
        return value.isArray();
    return type == "class" ? value.isObject() : value.isString();
}

} // namespace

Json typedLike(const Json& model, const JsonMember& property)
{
    const std::string type = model["type"].text().empty() ? "string" : model["type"].text();
    if (model.isNull() || !canHold(type, property.value))
        return {};
    Json typed = Json::Object{{"name", property.key}, {"type", type}};
    if (!model["propertytype"].text().empty())
        typed.set("propertytype", model["propertytype"]);
    typed.set("value", property.value);

    const auto partLike = [](const Json& partModel, const JsonMember& part) {
        const Json like = typedLike(partModel, part);
        return like.isNull() ? plainTiledProperty(part) : like;
    };
    if (type == "list") {
        const Json::Array& models = model["value"].items();
        Json::Array items;
        for (const Json& item : property.value.items()) {
            const Json& itemModel = models.empty() ? model["item"] : models[std::min(items.size(), models.size() - 1)];
            items.push_back(partLike(itemModel, {{}, item}));
            items.back().remove("name");
        }
        typed.set("value", std::move(items));
    } else if (const Json::Array& models = model["properties"].items(); !models.empty()) {
        // Only the XML form gives types to the members of a class.
        Json::Array members;
        for (const JsonMember& member : property.value.members()) {
            const auto found =
                std::ranges::find(models, member.key, [](const Json& one) { return one["name"].text(); });
            members.push_back(partLike(found == models.end() ? Json() : *found, member));
        }
        typed.set("properties", std::move(members));
    }
    return typed;
}

void PropertyTypes::learnFrom(const Json& object)
{
    for (const Json& property : object["properties"].items()) {
        m_ofObject.try_emplace({object["name"].text(), property["name"].text()}, property);
        m_ofAny.try_emplace(property["name"].text(), property);
    }
}

Json PropertyTypes::typed(const std::string& objectName, const JsonMember& property) const
{
    if (const auto own = m_ofObject.find({objectName, property.key}); own != m_ofObject.end())
        return typedLike(own->second, property);
    const auto any = m_ofAny.find(property.key);
    return any == m_ofAny.end() ? Json() : typedLike(any->second, property);
}

Json plainTiledProperty(const JsonMember& property, bool isMeasure)
{
    const Json& value = property.value;
    const char* type = value.isBool() ? "bool" : "string";
    if (value.isNumber())
        type = isTiledInteger(value) && !isMeasure ? "int" : "float";
    else if (value.isObject())
        type = "class";
    return Json::Object{{"name", property.key}, {"type", type}, {"value", value}};
}

} // namespace patrol
