#pragma once

#include "core/base/random.h"
#include "core/geometry/vec2.h"

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace patrol::cli {

/// The arguments ask for something that cannot be done.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Each of these throws a UsageError that says what was expected. None depends on the locale.
double parseNumber(const std::string& text, double least, double most);
std::int64_t parseInteger(const std::string& text, std::int64_t least, std::int64_t most);
Seed parseSeed(const std::string& text);
Vec2 parsePoint(const std::string& text);

/// An option such as "-o,--output", or an argument given by its place, such as "LEVEL".
struct Option {
    std::string names;
    std::string valueName; ///< For the help. Empty for a flag.
    std::string help;
    std::function<void(const std::string&)> take;
    bool isRequired = false;
    bool isRepeatable = false;
    std::string excluded;

    Option& required();
    Option& repeatable();
    /// `other` must have been declared already.
    Option& excludes(std::string other);
};

/// What a command takes. It stands between the commands and CLI11, whose header is slow to compile.
/// A `value` may be a std::optional. It is left as it was if its option is not given.
class Options {
public:
    Option& add(std::string names, std::string valueName, std::string help,
                std::function<void(const std::string&)> take);

    Option& flag(std::string names, bool& value, std::string help);
    /// `value` stays empty if the option is not given.
    Option& file(std::string names, std::filesystem::path& value, std::string help);
    Option& files(std::string names, std::vector<std::filesystem::path>& values, std::string help);
    Option& choice(std::string names, std::string& value, std::vector<std::string> choices, std::string help);

    template <typename Value>
    Option& text(std::string names, std::string valueName, Value& value, std::string help)
    {
        return add(std::move(names), std::move(valueName), std::move(help),
                   [&value](const std::string& given) { value = given; });
    }

    template <typename Value>
    Option& number(std::string names, std::string valueName, Value& value, double least, double most, std::string help)
    {
        return add(std::move(names), std::move(valueName), std::move(help),
                   [&value, least, most](const std::string& given) { value = parseNumber(given, least, most); });
    }

    template <typename Value>
    Option& integer(std::string names, Value& value, std::int64_t least, std::int64_t most, std::string help)
    {
        using Integer = decltype(plain(value));
        return add(std::move(names), "N", std::move(help), [&value, least, most](const std::string& given) {
            value = static_cast<Integer>(parseInteger(given, least, most));
        });
    }

    template <typename Value>
    Option& point(std::string names, Value& value, std::string help)
    {
        return add(std::move(names), "X,Y", std::move(help),
                   [&value](const std::string& given) { value = parsePoint(given); });
    }

    // The ones that several commands share.
    Option& level(std::filesystem::path& value);
    Option& json(bool& value);
    Option& seed(std::optional<Seed>& value, std::string help = "Use this seed instead of the level's");
    /// The help gives `value` as the default.
    Option& seconds(double& value, const std::string& help = "How much play to span");
    Option& cell(std::optional<double>& value);

    const std::deque<Option>& all() const { return m_options; }

private:
    template <typename Value>
    static Value plain(const Value&);
    template <typename Value>
    static Value plain(const std::optional<Value>&);

    std::deque<Option> m_options; // A deque, so that the references handed out stay good.
};

} // namespace patrol::cli
