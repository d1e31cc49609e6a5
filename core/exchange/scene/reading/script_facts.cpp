#include "core/exchange/scene/reading/script_facts.h"

#include "core/exchange/profiles/usual_properties.h"
#include "core/exchange/scanning.h"
#include "core/exchange/scene/reading/scene_budget.h"

#include <algorithm>
#include <span>
#include <utility>

namespace patrol {

namespace {

using Tokens = std::span<const std::string_view>;

bool isWordLetter(char letter)
{
    return letter == '_' || ('0' <= letter && letter <= '9') || ('a' <= (letter | 32) && (letter | 32) <= 'z') ||
           static_cast<unsigned char>(letter) > 127;
}

std::size_t stringLength(std::string_view text)
{
    const bool isTriple = text.starts_with("\"\"\"");
    const std::string_view quote = text.substr(0, isTriple ? 3 : 1);
    for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote))
            return at + quote.size();
        if (text[at] == '\n' && !isTriple)
            return at;
    }
    return text.size();
}

std::size_t tokenLength(std::string_view text, bool isGdScript)
{
    const char first = text.front();
    if (first == '"' || first == '\'')
        return stringLength(text);
    const bool isNumber = '0' <= first && first <= '9';
    const bool isPath = isGdScript && (first == '$' || first == '%');
    if (isPath && text.substr(1).starts_with('"'))
        return 1 + stringLength(text.substr(1));
    std::size_t end = 1;
    while ((isPath || first == '@' || isWordLetter(first)) && end < text.size() &&
           (isWordLetter(text[end]) || (isNumber && text[end] == '.') || (isPath && text[end] == '/')))
        ++end;
    return end;
}

struct Statement {
    std::vector<std::string_view> tokens;
    bool isOutermost = false; ///< In GDScript: not indented.
};

/// Without comments. A statement ends at a semicolon, and in GDScript at the end of a line outside brackets.
std::vector<Statement> statementsOf(std::string_view text, bool isGdScript)
{
    std::vector<Statement> statements(1);
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const char letter = rest.front();
        if (rest.starts_with(isGdScript ? "#" : "//")) {
            at = text.find('\n', at);
        } else if (!isGdScript && rest.starts_with("/*")) {
            at = std::min(text.find("*/", at + 2), text.size()) + 2;
        } else if (letter == ';' || (isGdScript && letter == '\n' && depth <= 0)) {
            if (!statements.back().tokens.empty())
                statements.emplace_back();
            ++at;
        } else if (mentions(blanks, rest.substr(0, 1))) {
            ++at;
        } else {
            depth += int{letter == '(' || letter == '[' || letter == '{'};
            depth -= int{letter == ')' || letter == ']' || letter == '}'};
            if (statements.back().tokens.empty())
                statements.back().isOutermost = at == 0 || text[at - 1] == '\n';
            at += statements.back().tokens.emplace_back(rest.substr(0, tokenLength(rest, isGdScript))).size();
        }
    }
    return statements;
}

Tokens from(Tokens tokens, std::string_view wanted)
{
    return {std::ranges::find(tokens, wanted), tokens.end()};
}

std::string_view tokenAt(Tokens tokens, std::size_t index)
{
    return index < tokens.size() ? tokens[index] : std::string_view();
}

bool isQuoted(std::string_view token)
{
    return token.size() >= 2 && (token.front() == '"' || token.front() == '\'');
}

std::string unquoted(std::string_view token)
{
    return std::string(isQuoted(token) ? token.substr(1, token.size() - 2) : token);
}

/// Of the tokens from an equals sign on. Null unless they are one literal, perhaps with a setter after it.
Json literalAfter(Tokens tokens)
{
    const bool isNegative = tokenAt(tokens, 1) == "-";
    std::size_t at = isNegative ? 2 : 1;
    std::string token(tokenAt(tokens, at));
    if (token == ".")
        token = "0." + std::string(tokenAt(tokens, ++at));
    if (const std::string_view next = tokenAt(tokens, at + 1); !next.empty() && next != ":" && next != "setget")
        return {};
    if (token == "true" || token == "false")
        return token == "true";
    if (isQuoted(token))
        return unquoted(token);
    std::erase(token, '_');
    if (token.ends_with('f') || token.ends_with('F') || token.ends_with('d'))
        token.pop_back();
    const std::optional<double> number = scannedNumber(token);
    return number ? Json(isNegative ? -*number : *number) : Json();
}

bool isWalkingSpeed(std::string_view name)
{
    return std::ranges::count(usualMeaningsOf(name), "guard.speed", &UsualMeaning::field) > 0;
}

void addVariable(ScriptFacts& facts, std::string_view name, Json value, bool isExported)
{
    Json::Object& into = isExported ? facts.defaults : facts.constants;
    const bool matters = isExported ? !value.isNull() : value.number() > 0 && isWalkingSpeed(name);
    if (matters && into.size() < SceneBudget::mostProperties)
        into.push_back({std::string(name), std::move(value)});
}

void addLookups(ScriptFacts& facts, Tokens tokens, std::string_view variable)
{
    constexpr std::size_t mostLookups = 64;
    for (std::size_t at = 0; at < tokens.size() && facts.lookups.size() < mostLookups; ++at) {
        const std::string_view token = tokens[at];
        const bool isGroup =
            token == "get_nodes_in_group" || token == "GetNodesInGroup" || token == "FindGameObjectsWithTag";
        const bool isNode = token == "get_node" || token == "get_node_or_null" || token == "GetNode" || token == "Find";
        if (token.size() > 1 && (token.front() == '$' || token.front() == '%') && !variable.empty()) {
            facts.lookups.push_back({std::string(variable), unquoted(token.substr(token.front() == '$' ? 1 : 0))});
        } else if (isGroup || isNode) {
            const Tokens call = tokens.subspan(at, std::min<std::size_t>(8, tokens.size() - at));
            const bool isOfParent = at >= 4 && tokens[at - 4] == "get_parent";
            if (const std::string_view argument = tokenAt(from(call, "("), 1); isQuoted(argument))
                facts.lookups.push_back(
                    {std::string(variable), (isOfParent ? "../" : "") + unquoted(argument), isGroup});
        }
    }
}

/// The name before the first equals sign.
std::string_view assignedIn(Tokens tokens)
{
    const std::size_t sign = tokens.size() - from(tokens, "=").size();
    return sign == 0 || sign == tokens.size() ? std::string_view() : tokens[sign - 1];
}

bool namesNodeType(std::string_view token)
{
    return token == "Node" || token.ends_with("2D") || token.ends_with("3D");
}

} // namespace

Json::Object withConstants(Json::Object properties, const ScriptFacts& script)
{
    const bool hasSpeed =
        !script.constants.empty() && std::ranges::any_of(properties, isWalkingSpeed, &JsonMember::key);
    return hasSpeed ? properties : withInherited(std::move(properties), script.constants);
}

ScriptFacts factsOfGdScript(std::string_view text)
{
    ScriptFacts facts;
    bool isExported = false;
    for (const auto& [tokens, isOutermost] : statementsOf(text, true)) {
        const Tokens declaration = from(tokens, "var").empty() ? from(tokens, "const") : from(tokens, "var");
        const std::string_view name = tokenAt(declaration, 1);
        addLookups(facts, tokens, declaration.empty() ? assignedIn(tokens) : name);
        if (!isOutermost)
            continue;
        if (const Tokens named = from(tokens, "class_name"); !named.empty())
            facts.className = tokenAt(named, 1);
        if (const Tokens extends = from(tokens, "extends"); !extends.empty() && tokens.front() != "class")
            facts.base = unquoted(tokenAt(extends, 1));
        // An annotation may stand on a line of its own.
        isExported |= std::ranges::any_of(tokens, [](std::string_view token) {
            return token == "export" || (token.starts_with("@export") && !token.ends_with("group") &&
                                         !token.ends_with("category") && !token.ends_with("button"));
        });
        if (declaration.empty())
            continue;
        const Tokens value = from(declaration, "=");
        if (isExported && std::ranges::any_of(declaration.first(declaration.size() - value.size()), namesNodeType))
            facts.nodeVariables.emplace_back(name);
        addVariable(facts, name, literalAfter(value), std::exchange(isExported, false));
    }
    return facts;
}

ScriptFacts factsOfCSharp(std::string_view text)
{
    ScriptFacts facts;
    std::string_view exportedProperty;
    for (const Statement& statement : statementsOf(text, false)) {
        const Tokens tokens = statement.tokens;
        if (const Tokens named = from(tokens, "class"); !named.empty() && facts.className.empty()) {
            facts.className = tokenAt(named, 1);
            facts.base = tokenAt(named, 2) == ":" ? tokenAt(named, 3) : std::string_view();
        }
        // "[Export] float Speed { get; set; } = 3;" comes in three pieces.
        if (tokenAt(tokens, 0) == "}" && tokenAt(tokens, 1) == "=" && !exportedProperty.empty())
            addVariable(facts, exportedProperty, literalAfter(tokens.subspan(1)), true);
        const Tokens exported = from(tokens, "Export");
        if (const Tokens body = from(exported, "{"); tokenAt(body, 1) == "get")
            exportedProperty = exported[exported.size() - body.size() - 1];
        else if (tokens.empty() || tokens.back() != "set")
            exportedProperty = {};

        const Tokens declaration = exported.empty() ? tokens : from(exported, "]");
        const std::string_view name = assignedIn(declaration);
        addLookups(facts, tokens, name);
        if (!name.empty() && (!exported.empty() || !from(tokens, "const").empty()))
            addVariable(facts, name, literalAfter(from(declaration, "=")), !exported.empty());
    }
    return facts;
}

} // namespace patrol
