#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace patrol {

struct JsonMember;

/// A JSON value that keeps its keys in order. It is also the form in which a field's value is passed around.
/// The parser's own value type would do, but its header costs five seconds in every file that includes it.
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<JsonMember>;

    /// A number with more digits than a double keeps, such as a 64-bit id, as it was written.
    struct LongNumber {
        std::string digits;
        bool operator==(const LongNumber&) const = default;
    };

    // Implicit, so that documents can be written as nested lists: Json::Object{{"at", Json::Array{1, 2}}}.
    Json();
    Json(bool flag);
    Json(double number);
    template <std::integral Integer>
    Json(Integer number) : Json(fromInteger(number))
    {
    }
    Json(LongNumber number);
    Json(const char* text);
    Json(std::string text);
    Json(Array items);
    Json(Object members);

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    bool isBool() const { return std::holds_alternative<bool>(m_value); }
    bool isNumber() const { return std::holds_alternative<double>(m_value) || longNumber() != nullptr; }
    bool isString() const { return std::holds_alternative<std::string>(m_value); }
    bool isArray() const { return std::holds_alternative<Array>(m_value); }
    bool isObject() const { return std::holds_alternative<Object>(m_value); }

    // A value of another type gives the fallback, or something empty.
    bool flag(bool fallback = false) const;
    double number(double fallback = 0) const;
    const LongNumber* longNumber() const { return std::get_if<LongNumber>(&m_value); }
    const std::string& text() const;
    const Array& items() const;
    const Object& members() const;

    const Json* find(std::string_view key) const;
    /// Null if there is no such member.
    const Json& operator[](std::string_view key) const;

    // These first turn a value of another type into an empty array or object.
    Array& editItems();
    Object& editMembers();
    void set(std::string_view key, Json value);
    void remove(std::string_view key);

    bool operator==(const Json& other) const;

private:
    template <std::integral Integer>
    static Json fromInteger(Integer number)
    {
        constexpr double exactUpTo = 9007199254740992.0;
        const auto rounded = static_cast<double>(number);
        return -exactUpTo < rounded && rounded < exactUpTo ? Json(rounded) : Json(LongNumber{std::to_string(number)});
    }

    std::variant<std::monostate, bool, double, LongNumber, std::string, Array, Object> m_value;
};

struct JsonMember {
    std::string key;
    Json value;

    bool operator==(const JsonMember&) const = default;
};

} // namespace patrol
