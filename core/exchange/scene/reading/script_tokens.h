#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// GDScript and C#, cut into statements and tokens. Everything is a view into the text.
namespace patrol::script {

using Tokens = std::span<const std::string_view>;

struct Statement {
    std::vector<std::string_view> tokens;
    bool isOutermost = false; ///< In GDScript: not indented.
};

/// Without comments. A statement ends at a semicolon, and in GDScript at the end of a line outside brackets.
std::vector<Statement> statementsOf(std::string_view text, bool isGdScript);

/// From the first that is `wanted` on. Empty if there is none.
Tokens from(Tokens tokens, std::string_view wanted);
/// Empty past the end.
std::string_view tokenAt(Tokens tokens, std::size_t index);
bool isAmong(std::string_view token, std::initializer_list<std::string_view> wanted);

bool isWordLetter(char letter);
bool isQuoted(std::string_view token);
std::string unquoted(std::string_view token);
/// Of a literal such as 1_000 or 2.5f.
std::optional<double> numberOf(std::string_view token);
/// Of GDScript's $Node and %Node. Empty for any other token.
std::string nodePathOf(std::string_view token);

} // namespace patrol::script
