#include "core/model/fields/field_binding.h"

namespace patrol::binding {

Json toValue(Vec2 point)
{
    return Json::Array{point.x, point.y};
}

Json toValue(const Wait& wait)
{
    return wait.least == wait.most ? Json(wait.least) : Json(Json::Array{wait.least, wait.most});
}

Json toValue(const Target& target)
{
    if (const auto* place = std::get_if<Vec2>(&target))
        return toValue(*place);
    const auto* name = std::get_if<std::string>(&target);
    return name ? Json(*name) : Json();
}

Json toValue(const std::vector<double>& directions)
{
    if (directions.size() > 1)
        return Json::Array(directions.begin(), directions.end());
    return directions.empty() ? Json() : Json(directions.front());
}

Json toValue(const std::vector<std::string>& names)
{
    return Json::Array(names.begin(), names.end());
}

void assign(bool& flag, const Json& value)
{
    flag = value.flag();
}

void assign(int& number, const Json& value)
{
    number = static_cast<int>(value.number());
}

void assign(Seed& seed, const Json& value)
{
    seed = exactUnsigned(value).value_or(0);
}

void assign(double& number, const Json& value)
{
    number = value.number();
}

void assign(std::string& text, const Json& value)
{
    text = value.text();
}

void assign(Vec2& point, const Json& value)
{
    point = {value.items().at(0).number(), value.items().at(1).number()};
}

void assign(Wait& wait, const Json& value)
{
    if (value.isArray())
        wait = {value.items().at(0).number(), value.items().at(1).number()};
    else
        wait = {value.number(), value.number()};
}

void assign(Target& target, const Json& value)
{
    if (value.isArray())
        assign(target.emplace<Vec2>(), value);
    else if (value.isString())
        target = value.text();
    else
        target = std::monostate();
}

void assign(std::vector<double>& directions, const Json& value)
{
    directions.assign(value.isNumber() ? 1 : 0, value.number());
    for (const Json& direction : value.items())
        directions.push_back(direction.number());
}

void assign(std::vector<std::string>& names, const Json& value)
{
    names.clear();
    for (const Json& name : value.items())
        names.push_back(name.text());
}

} // namespace patrol::binding
