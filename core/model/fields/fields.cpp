#include "core/model/fields/fields.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace patrol {

namespace {

using FieldProblem = std::optional<std::string>;

FieldProblem problemWithNumber(const FieldInfo& field, const Json& value)
{
    if (!value.isNumber())
        return value.isString() ? localise("This must be a number, without quotes.")
                                : localise("This must be a number.");
    const double number = value.number();
    if (field.most == limits::coordinate && std::abs(number) > limits::coordinate)
        return localise("{0} is beyond the limit of 10,000,000 for a coordinate or size.", number);
    if (field.aboveLeast && number <= field.least)
        return localise("This must be more than {1}, but is {0}.", number, field.least);
    if (field.most >= limits::coordinate && number < field.least)
        return localise("This must be at least {1}, but is {0}.", number, field.least);
    if (std::isnan(number) || number < field.least || number > field.most)
        return localise("{0} is outside the limits of {1} to {2}.", number, field.least, field.most);
    return std::nullopt;
}

FieldProblem problemWithInteger(const FieldInfo& field, const Json& value)
{
    constexpr auto greatest = std::numeric_limits<std::uint64_t>::max();
    if (field.most >= static_cast<double>(greatest) && !exactUnsigned(value))
        return localise("This must be a whole number from 0 to {0}.", greatest);
    if (value.number() != std::floor(value.number()))
        return localise("This must be a whole number, but is {0}.", value.number());
    return problemWithNumber(field, value);
}

bool isNumberPair(const Json& value)
{
    return value.items().size() == 2 && std::ranges::all_of(value.items(), &Json::isNumber);
}

FieldProblem problemWithPair(const FieldInfo& field, const Json& pair)
{
    FieldProblem first = problemWithNumber(field, pair.items()[0]);
    return first ? first : problemWithNumber(field, pair.items()[1]);
}

FieldProblem problemWithWait(const FieldInfo& field, const Json& value)
{
    if (value.isNumber())
        return problemWithNumber(field, value);
    if (!isNumberPair(value))
        return localise("This must be a number of seconds, or two such as [1, 3].");
    if (value.items()[0].number() > value.items()[1].number())
        return localise("The shorter time must come first.");
    return problemWithPair(field, value);
}

FieldProblem problemWithChoice(const FieldInfo& field, const Json& value)
{
    if (std::ranges::find(field.choices, value.text(), &Choice::key) != field.choices.end())
        return std::nullopt;
    std::string keys;
    for (const Choice& choice : field.choices)
        keys += (keys.empty() ? "\"" : ", \"") + std::string(choice.key) + '"';
    return localise("This must be one of {0}.", keys);
}

FieldProblem problemWithText(const FieldInfo& field, const Json& value)
{
    if (!value.isString())
        return localise("This must be text, in quotes.");
    if (field.required && value.text().empty())
        return localise("This must not be empty.");
    return std::nullopt;
}

FieldProblem problemWithDirections(const FieldInfo& field, const Json& value)
{
    if (!value.isArray())
        return problemWithNumber(field, value);
    if (value.items().empty() || !std::ranges::all_of(value.items(), &Json::isNumber))
        return localise("This must be a direction in degrees, or several such as [0, 90].");
    for (const Json& direction : value.items()) {
        if (FieldProblem problem = problemWithNumber(field, direction))
            return problem;
    }
    return std::nullopt;
}

FieldProblem problemWithNames(const Json& value)
{
    if (!value.isArray() || std::ranges::any_of(value.items(), [](const Json& name) { return name.text().empty(); }))
        return localise("This must be a list of names, such as [\"one\", \"two\"].");
    return std::nullopt;
}

bool isHexColour(const std::string& text)
{
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

} // namespace

std::optional<std::string> problemWith(const FieldInfo& field, const Json& value)
{
    if (field.nullable && value.isNull())
        return std::nullopt;
    switch (field.type) {
    case FieldType::Number:
        return problemWithNumber(field, value);
    case FieldType::Integer:
        return problemWithInteger(field, value);
    case FieldType::Flag:
        return value.isBool() ? FieldProblem() : localise("This must be true or false, without quotes.");
    case FieldType::Colour:
        return isHexColour(value.text()) ? FieldProblem() : localise("This must be a colour such as \"#e5484d\".");
    case FieldType::Point:
        return isNumberPair(value) ? problemWithPair(field, value)
                                   : localise("This must be a point such as [2, -3.5].");
    case FieldType::Choice:
        return problemWithChoice(field, value);
    case FieldType::Wait:
        return problemWithWait(field, value);
    case FieldType::Target:
        if (isNumberPair(value))
            return problemWithPair(field, value);
        return value.isString() ? FieldProblem() : localise("This must be a name, or a point such as [2, -3.5].");
    case FieldType::Directions:
        return problemWithDirections(field, value);
    case FieldType::ItemNames:
    case FieldType::SwitchedNames:
        return problemWithNames(value);
    case FieldType::Text:
    case FieldType::ItemName:
    case FieldType::RouteName:
    case FieldType::BehaviourName:
    case FieldType::StateName:
        break;
    }
    return problemWithText(field, value);
}

int versionNeeded(const FieldInfo& field, const Json& value)
{
    if (field.type == FieldType::Directions && value.isArray())
        return std::max(field.since, 2);
    const auto choice = std::ranges::find(field.choices, value.text(), &Choice::key);
    return choice == field.choices.end() ? field.since : std::max(field.since, choice->since);
}

std::optional<std::uint64_t> exactUnsigned(const Json& value)
{
    if (const Json::LongNumber* written = value.longNumber()) {
        const char* last = written->digits.data() + written->digits.size();
        std::uint64_t whole = 0;
        const auto [end, error] = std::from_chars(written->digits.data(), last, whole);
        if (error == std::errc{} && (end == last || std::string_view(end, last) == ".0"))
            return whole;
    }
    constexpr double exactUpTo = 9007199254740992.0;
    const double number = value.number(-1);
    if (number >= 0 && number <= exactUpTo && number == std::floor(number))
        return static_cast<std::uint64_t>(number);
    return std::nullopt;
}

} // namespace patrol
