#pragma once

#include "core/design/site.h"

namespace patrol {

/// A straight line that a designer might send a guard along: down the middle of a corridor or room, through a doorway,
/// beside a wall, or across open ground. Lanes run in the two directions that most walls do.
struct Lane {
    /// Where a route may end or turn.
    struct Station {
        std::size_t sample = 0;
        int crossingLane = -1;           ///< -1 at an end that no lane crosses.
        std::size_t crossingStation = 0; ///< The same place, on that lane.
    };
    struct Sample {
        Vec2 place;
        double merit = 0;       ///< From 0 to 1: how plainly the walls here call for this line.
        double width = 0;       ///< From wall to wall.
        bool hasReason = false; ///< Its merit is its own, and not carried from further along.
    };

    std::vector<Sample> samples;
    std::vector<Station> stations; ///< In order.

    Vec2 placeOf(std::size_t station) const { return samples[stations[station].sample].place; }
    /// The mean between two stations.
    double meritBetween(std::size_t one, std::size_t other) const;
};

struct LaneMap {
    std::vector<Lane> lanes;
    std::vector<Vec2> doorways;
    std::vector<Vec2> wallSides; ///< Places on the grid that are next to a wall.
    double heading = 0;          ///< Of half the lanes. The rest are at a right angle to it.
};

LaneMap findLanes(const Site& site, const Progress& progress);

} // namespace patrol
