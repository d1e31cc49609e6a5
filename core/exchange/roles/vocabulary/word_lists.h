#pragma once

#include "core/exchange/roles/vocabulary/vocabulary.h"

#include <span>
#include <string_view>

// The vocabulary's data. Words are in lower case and parted by spaces. A plural in -s, -es or -ies need not be listed.
// A word belongs here only if many games would use it.
namespace patrol {

struct WordList {
    Meaning meaning;
    std::string_view words;
};

struct Translation {
    std::string_view english;
    std::string_view words;
};

std::span<const WordList> actorWords();
std::span<const WordList> thingWords();
std::span<const WordList> placeWords();
std::span<const Translation> foreignWords();

} // namespace patrol
