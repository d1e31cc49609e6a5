#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The text of .tscn and .tres files. Everything is a view into that text, so a writer can splice it.
namespace patrol {

struct GodotValue {
    enum class Kind : std::uint8_t {
        Word, ///< A number, `true`, `false` or `null`.
        String,
        Call, ///< Such as Vector2(1, 2).
        Array,
        Dictionary,
    };

    Kind kind = Kind::Word;
    std::string_view source;       ///< Empty if there is no such value.
    std::vector<GodotValue> items; ///< A dictionary's keys and values take turns. Numbers in a call are left unparsed.

    static const GodotValue& none();

    explicit operator bool() const { return !source.empty(); }
    /// Of a call: "Vector2".
    std::string_view callee() const;
    /// Of a call: what is between its brackets.
    std::string_view arguments() const;
    /// Of a call whose arguments are numbers, as they are written.
    std::vector<std::string_view> numberTexts() const;

    // A value of another kind gives the fallback, or something empty.
    double number(double fallback = 0) const;
    bool flag(bool fallback) const;
    /// A string or a word, or the one argument of a call such as NodePath("..").
    std::string text() const;
    /// What is not finite counts as 0.
    std::vector<double> numbers() const;
    /// Of an array, typed or not.
    std::span<const GodotValue> list() const;
    const GodotValue& operator[](std::string_view key) const;
};

struct GodotProperty {
    std::string_view key;
    GodotValue value;
};

/// A header in square brackets, and the properties under it.
struct GodotSection {
    std::string_view tag;
    std::string_view header;
    std::string_view source; ///< From the header to the end of the last property.
    std::vector<GodotProperty> attributes;
    std::vector<GodotProperty> properties;

    const GodotProperty* findAttribute(std::string_view key) const;
    const GodotProperty* findProperty(std::string_view key) const;
    const GodotValue& attribute(std::string_view key) const;
    const GodotValue& operator[](std::string_view key) const;
};

/// Throws FileError, which names `file` and the line.
std::vector<GodotSection> parseGodotText(std::string_view text, const std::string& file);

std::string godotString(std::string_view text);

} // namespace patrol
