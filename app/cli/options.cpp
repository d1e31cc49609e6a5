#include "app/cli/options.h"

#include "app/cli/level_input.h"
#include "core/base/limits.h"
#include "core/base/number_parsing.h"
#include "core/formats/files/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <string_view>
#include <utility>

namespace patrol::cli {

namespace {

constexpr double longestSpan = 1'000'000;
constexpr double finestCell = 0.001;

template <typename Number>
std::optional<Number> numberWithin(std::string_view text, Number least, Number most)
{
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    Number value{};
    const auto [end, error] = fromChars(text, value);
    if (error == std::errc{} && end == text.data() + text.size() && least <= value && value <= most)
        return value;
    return std::nullopt;
}

template <typename Number>
Number requireNumber(const std::string& text, Number least, Number most, std::string_view kind)
{
    if (const auto value = numberWithin(text, least, most))
        return *value;
    throw UsageError(fmt::format("expected {} from {} to {}, not \"{}\"", kind, least, most, text));
}

std::filesystem::path parseFileName(const std::string& text)
{
    if (text.empty())
        throw UsageError("expected a file's name, not empty text");
    return pathFromUtf8(text);
}

} // namespace

double parseNumber(const std::string& text, double least, double most)
{
    return requireNumber(text, least, most, "a number");
}

std::int64_t parseInteger(const std::string& text, std::int64_t least, std::int64_t most)
{
    return requireNumber(text, least, most, "a whole number");
}

Seed parseSeed(const std::string& text)
{
    return requireNumber(text, Seed{0}, std::numeric_limits<Seed>::max(), "a whole number");
}

Vec2 parsePoint(const std::string& text)
{
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        const auto x = numberWithin(text.substr(0, comma), -limits::coordinate, limits::coordinate);
        const auto y = numberWithin(text.substr(comma + 1), -limits::coordinate, limits::coordinate);
        if (x && y)
            return {*x, *y};
    }
    throw UsageError(fmt::format("expected X,Y such as 2.5,-4, within the coordinate limit of {}, not \"{}\"",
                                 limits::coordinate, text));
}

Option& Option::required()
{
    isRequired = true;
    return *this;
}

Option& Option::repeatable()
{
    isRepeatable = true;
    return *this;
}

Option& Option::excludes(std::string other)
{
    excluded = std::move(other);
    return *this;
}

Option& Options::add(std::string names, std::string valueName, std::string help,
                     std::function<void(const std::string&)> take)
{
    m_options.push_back({std::move(names), std::move(valueName), std::move(help), std::move(take)});
    return m_options.back();
}

Option& Options::flag(std::string names, bool& value, std::string help)
{
    return add(std::move(names), "", std::move(help), [&value](const std::string&) { value = true; });
}

Option& Options::file(std::string names, std::filesystem::path& value, std::string help)
{
    return add(std::move(names), "FILE", std::move(help),
               [&value](const std::string& given) { value = parseFileName(given); });
}

Option& Options::files(std::string names, std::vector<std::filesystem::path>& values, std::string help)
{
    const auto take = [&values](const std::string& given) { values.push_back(parseFileName(given)); };
    return add(std::move(names), "FILE", std::move(help), take).repeatable();
}

Option& Options::choice(std::string names, std::string& value, std::vector<std::string> choices, std::string help)
{
    return add(std::move(names), "NAME", std::move(help),
               [&value, choices = std::move(choices)](const std::string& given) {
                   if (std::ranges::find(choices, given) == choices.end())
                       throw UsageError(fmt::format("expected one of {}, not \"{}\"", fmt::join(choices, ", "), given));
                   value = given;
               });
}

Option& Options::level(std::filesystem::path& value)
{
    Option& level = file("LEVEL", value, "A level file (NAME.patrol.json), or a map").required();
    declareMapOptions(*this);
    return level;
}

Option& Options::json(bool& value)
{
    return flag("--json", value, "Print one JSON object");
}

Option& Options::seed(std::optional<Seed>& value, std::string help)
{
    return add("--seed", "N", std::move(help), [&value](const std::string& given) { value = parseSeed(given); });
}

Option& Options::seconds(double& value, const std::string& help)
{
    return number("--seconds", "S", value, 0, longestSpan, fmt::format("{} (default: {})", help, value));
}

Option& Options::cell(std::optional<double>& value)
{
    return number("--cell", "SIZE", value, finestCell, limits::coordinate,
                  "The side of a grid cell (default: chosen to suit the level)");
}

} // namespace patrol::cli
