#pragma once

#include "core/analysis/sneak/mission/scenario.h"

namespace patrol {

/// A way through the lattice. Times are in ticks, with fractions, so that short moves lose nothing to rounding.
struct Plan {
    struct Stop {
        CellIndex node = 0;
        double arrival = 0;
        double travel = 0;   ///< How long the move here took.
        Inventory inventory; ///< On arriving. To take an item is a stop of its own.
    };

    std::vector<Stop> stops;
    std::shared_ptr<Scenario> lured; ///< Null if no guard hears a noise.

    double ticks() const { return stops.back().arrival; }
    /// When it sets out on the move that takes its first timed switch; 0 if it takes none.
    double switchTime() const;
    /// Marks the nodes that are more moves than that from its stops, for a search along it alone.
    std::vector<bool> closedBeyond(int moves, const Lattice& lattice, const std::vector<bool>* alreadyClosed) const;
    /// The player's place at each tick from 0.
    std::vector<Vec2> places(const Lattice& lattice) const;
};

} // namespace patrol
