#include "core/base/json.h"

#include "core/base/number_parsing.h"

#include <algorithm>

namespace patrol {

namespace {

template <typename Wanted, typename Variant>
const Wanted& heldOrEmpty(const Variant& value)
{
    static const Wanted empty;
    const auto* held = std::get_if<Wanted>(&value);
    return held ? *held : empty;
}

} // namespace

Json::Json() = default;
Json::Json(bool flag) : m_value(flag) {}
Json::Json(double number) : m_value(number) {}
Json::Json(LongNumber number) : m_value(std::move(number)) {}
Json::Json(const char* text) : m_value(std::string(text)) {}
Json::Json(std::string text) : m_value(std::move(text)) {}
Json::Json(Array items) : m_value(std::move(items)) {}
Json::Json(Object members) : m_value(std::move(members)) {}

// Out of line, so that the variant's machinery is compiled once.
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;
bool Json::operator==(const Json& other) const = default;

bool Json::flag(bool fallback) const
{
    const auto* held = std::get_if<bool>(&m_value);
    return held ? *held : fallback;
}

double Json::number(double fallback) const
{
    if (const auto* held = std::get_if<double>(&m_value))
        return *held;
    if (const LongNumber* held = longNumber())
        fromChars(held->digits, fallback);
    return fallback;
}

const std::string& Json::text() const
{
    return heldOrEmpty<std::string>(m_value);
}

const Json::Array& Json::items() const
{
    return heldOrEmpty<Array>(m_value);
}

const Json::Object& Json::members() const
{
    return heldOrEmpty<Object>(m_value);
}

const Json* Json::find(std::string_view key) const
{
    const auto found = std::ranges::find(members(), key, &JsonMember::key);
    return found == members().end() ? nullptr : &found->value;
}

const Json& Json::operator[](std::string_view key) const
{
    static const Json null;
    const Json* found = find(key);
    return found ? *found : null;
}

Json::Array& Json::editItems()
{
    return isArray() ? std::get<Array>(m_value) : m_value.emplace<Array>();
}

Json::Object& Json::editMembers()
{
    return isObject() ? std::get<Object>(m_value) : m_value.emplace<Object>();
}

void Json::set(std::string_view key, Json value)
{
    Object& all = editMembers();
    const auto found = std::ranges::find(all, key, &JsonMember::key);
    if (found == all.end())
        all.push_back({std::string(key), std::move(value)});
    else
        found->value = std::move(value);
}

void Json::remove(std::string_view key)
{
    std::erase_if(editMembers(), [key](const JsonMember& member) { return member.key == key; });
}

} // namespace patrol
