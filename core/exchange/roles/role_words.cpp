#include "core/exchange/roles/role_words.h"

#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

namespace patrol {

namespace {

struct KnownWord {
    std::string_view text;
    Role role;
};

// Where one word begins another, the longer stands first. Those with no role only complete compounds: "spawnpoints".
constexpr auto knownWords = std::to_array<KnownWord>({
    {"wall", Role::Wall},     {"solid", Role::Wall},      {"collision", Role::Wall},   {"collider", Role::Wall},
    {"collide", Role::Wall},  {"collidable", Role::Wall}, {"obstacle", Role::Wall},    {"blocked", Role::Wall},
    {"platform", Role::Wall}, {"impassable", Role::Wall}, {"unwalkable", Role::Wall},  {"opaque", Role::SightWall},
    {"route", Role::Route},   {"path", Role::Route},      {"patrolling", Role::Route}, {"patrol", Role::Route},
    {"way", Role::Route},     {"guard", Role::Guard},     {"enemy", Role::Guard},      {"enemies", Role::Guard},
    {"npc", Role::Guard},     {"sentry", Role::Guard},    {"sentries", Role::Guard},   {"player", Role::Player},
    {"hero", Role::Player},   {"spawner", Role::Player},  {"spawn", Role::Player},     {"goal", Role::Goal},
    {"exit", Role::Goal},     {"point", Role::None},      {"start", Role::None},       {"layer", Role::None},
    {"main", Role::None},     {"tile", Role::None},       {"level", Role::None},       {"line", Role::None},
    {"object", Role::None},   {"zone", Role::None},       {"area", Role::None},        {"map", Role::None},
    {"box", Role::None},      {"is", Role::None},         {"s", Role::None},
});

enum class Letter : std::uint8_t { Other, Small, Capital, Digit, Foreign };

Letter kindOfLetter(std::string_view text, std::size_t index)
{
    const char letter = index < text.size() ? text[index] : ' ';
    if ('a' <= letter && letter <= 'z')
        return Letter::Small;
    if ('A' <= letter && letter <= 'Z')
        return Letter::Capital;
    if ('0' <= letter && letter <= '9')
        return Letter::Digit;
    return static_cast<unsigned char>(letter) > 127 ? Letter::Foreign : Letter::Other;
}

bool startsWord(std::string_view text, std::size_t index)
{
    const Letter before = kindOfLetter(text, index - 1);
    const Letter here = kindOfLetter(text, index);
    if (before != Letter::Capital)
        return here != before;
    if (here != Letter::Capital)
        return here != Letter::Small;
    // "NPCSpawn" parts before its S, but "NPCs" is one word.
    const bool plural = text.substr(index + 1).starts_with('s') && kindOfLetter(text, index + 2) != Letter::Small;
    return kindOfLetter(text, index + 1) == Letter::Small && !plural;
}

std::vector<std::string> wordsOfLabel(std::string_view text)
{
    std::vector<std::string> words;
    std::size_t first = 0;
    for (std::size_t index = 1; index <= text.size(); ++index) {
        if (index < text.size() && !startsWord(text, index))
            continue;
        if (kindOfLetter(text, first) != Letter::Other)
            words.push_back(foldedCase(text.substr(first, index - first)));
        first = index;
    }
    return words;
}

/// The known words that make up the whole of `word`; none if they do not.
std::vector<KnownWord> partsOfWord(std::string_view word)
{
    if (word.empty() || word.size() > 40)
        return {};
    for (const KnownWord& known : knownWords) {
        if (!word.starts_with(known.text))
            continue;
        std::vector<KnownWord> parts = partsOfWord(word.substr(known.text.size()));
        // A lone "s" makes a plural, but "sway" is not one.
        if (word == known.text || (!parts.empty() && (known.text != "s" || parts.front().text != "way"))) {
            parts.insert(parts.begin(), known);
            return parts;
        }
    }
    return {};
}

/// Singular or plural.
bool isAnyWord(std::string_view word, std::initializer_list<std::string_view> singulars)
{
    if (word.ends_with('s'))
        word.remove_suffix(1);
    return std::ranges::find(singulars, word) != singulars.end();
}

} // namespace

bool saysPassable(std::string_view text)
{
    return isAnyWord(foldedCase(text),
                     {"walkable", "passable", "iswalkable", "ispassable", "is_walkable", "is_passable"});
}

bool saysOpenGround(std::string_view text)
{
    return saysPassable(text) || isAnyWord(foldedCase(text), {"floor", "ladder", "empty", "air", "background"});
}

WordRoles roleInWords(std::string_view text)
{
    WordRoles found;
    std::vector<Role> roles;
    bool denied = false;
    bool isAfterWall = false;
    for (const std::string& word : wordsOfLabel(text)) {
        if (denied && saysPassable(word)) {
            roles.push_back(Role::Wall);
            found.saysSolid = true;
        }
        // The shadows of walls lie on the floor.
        if (isAfterWall && isAnyWord(word, {"shadow", "deco", "decor", "decoration"}))
            roles.pop_back();
        isAfterWall = !denied && isAnyWord(word, {"wall", "platform"});
        for (const KnownWord& part : partsOfWord(word)) {
            found.saysPoint |= part.text == "point";
            if (part.role == Role::None || denied)
                continue;
            roles.push_back(part.role);
            found.saysSolid |= isAnyWord(part.text, {"solid", "impassable", "unwalkable"});
            found.saysPlayer |= isAnyWord(part.text, {"player", "hero"});
        }
        denied = word == "no" || word == "non" || word == "not";
    }
    if (roles.empty())
        return found;

    const auto has = [&](Role role) { return std::ranges::find(roles, role) != roles.end(); };
    // The last word names the thing: a "player wall" is a wall, and a "wall patrol" is a route.
    if (isWall(roles.back())) {
        found.ofLine = found.ofPlace = has(Role::Wall) ? Role::Wall : Role::SightWall;
        found.saysSolid &= !has(Role::SightWall);
        return found;
    }
    constexpr std::array strongestFirst{Role::Route, Role::Guard, Role::Goal, Role::Player};
    found.ofLine = *std::ranges::find_if(strongestFirst, has);
    found.ofPlace = has(Role::Guard) && roles.back() != Role::Route ? Role::Guard : found.ofLine;
    return found;
}

std::string withoutRouteWords(std::string_view text)
{
    std::string rest;
    for (const std::string& word : wordsOfLabel(text)) {
        const std::vector<KnownWord> parts = partsOfWord(word);
        if (parts.empty() || parts.front().role != Role::Route)
            rest += word;
    }
    return rest;
}

} // namespace patrol
