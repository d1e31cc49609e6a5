#pragma once

#include "core/exchange/profiles/conversion.h"

#include <string>
#include <string_view>
#include <vector>

// What games usually call the things that we have fields for.
namespace patrol {

struct UsualMeaning {
    std::string_view field;     ///< As in a FieldMapping. Those of guards hold for cameras too.
    std::size_t rank = 0;       ///< Of an object's properties with one meaning, the lowest is taken.
    Conversion conversion;      ///< Its unit is Plain unless the name tells it, as "waitMs" does.
    bool onlyOnMarkers = false; ///< On a guard or a whole route, this name means something else.
};

/// Letter case and the signs between words do not matter.
std::vector<UsualMeaning> usualMeaningsOf(std::string_view property);

/// Whether the name speaks of movement, senses or timing, so that leaving the property out may well matter.
bool looksUseful(std::string_view property);

/// Whether the name speaks of something that patrols have no use for, such as health or a score.
bool looksIrrelevant(std::string_view property);

/// From the size of the game's values. Nothing if they look like the numbers of an enumeration.
std::optional<Unit> guessUnit(Quantity quantity, const std::vector<double>& values, double mapUnit);

} // namespace patrol
