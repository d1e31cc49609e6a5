#pragma once

#include <cstdint>
#include <vector>

namespace patrol {

/// What the player has brought about so far in a mission. Each list goes by the level's, and may be empty for none.
struct Situation {
    std::vector<bool> doorsLocked; ///< Those that the player lacks the key of.
    std::vector<bool> guardsOff;
    std::vector<bool> lightsOff;

    bool operator==(const Situation&) const = default;
};

inline bool isMarked(const std::vector<bool>& marks, std::size_t index)
{
    return index < marks.size() && marks[index];
}

/// What counts as being exposed to a guard.
struct Threat {
    enum class Kind : std::uint8_t {
        Sight,        ///< Of a point, with no player there to open a door.
        SightOrTouch, ///< What gives a player away however quiet it is.
        Hearing,      ///< What gives a running player away as well.
    };

    Kind kind = Kind::Sight;
    double playerRadius = 0;
    double clearance = 0;  ///< A sample is exposed if a place this near to it is.
    double doorMargin = 0; ///< A sample this far beyond a door's reach still finds it open.

    bool operator==(const Threat&) const = default;
};

} // namespace patrol
