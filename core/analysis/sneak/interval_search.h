#pragma once

#include "core/analysis/sneak/hazards.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace patrol {

/// Safe Interval Path Planning (Phillips and Likhachev, 2011): A* over pairs of a node and an unbroken time in which
/// nobody sees it. Arriving earlier in such a window is never worse, because the player can wait there in silence.
/// A move needs both of its ends to be unseen throughout, and is made at a creep where either is in earshot.
class IntervalSearch {
public:
    struct Rules {
        /// Each tick's stride is put to the real senses and walls. It is slower, but notices a sliver of sight that
        /// falls between two nodes, and a long stride that cuts a corner.
        bool careful = false;
        /// Goes on to places from which the goal is too far to reach before the horizon.
        bool exhaustive = false;
    };

    IntervalSearch(const Lattice& lattice, const GuardTrack& track, Hazards& hazards, const PlayerMotion& motion,
                   Rules rules);

    /// The player's place at each tick from 0, if there is a way. Throws OverBudget when memory runs out.
    std::optional<std::vector<Vec2>> run(const Progress& progress);

    /// Whether a later horizon could change the answer.
    bool metHorizon() const { return m_metHorizon; }
    const std::vector<bool>& reached() const { return m_reached; }
    /// The last tick at which the player can still be unseen somewhere.
    Tick lastSafeTick() const { return m_lastSafeTick; }

private:
    using StateIndex = std::uint32_t;
    static constexpr StateIndex noState = std::numeric_limits<StateIndex>::max();

    // Times are in ticks, with fractions, so that short moves lose nothing to rounding.
    struct Window {
        double opens = 0;
        double closes = 0;
    };
    struct Visit {
        double arrival = std::numeric_limits<double>::infinity();
        float travel = 0; ///< How long the move here took.
        StateIndex parent = noState;
        CellIndex node = 0;
        bool settled = false;
    };
    struct Move {
        double departure = 0;
        double travel = 0;
    };

    Window window(std::span<const Interval> seen, std::size_t index) const;
    StateIndex firstState(CellIndex node);
    void tryNeighbour(StateIndex from, double mustBeGoneBy, CellIndex next);
    std::optional<Move> quickMove(CellIndex from, CellIndex to, Window window, double run);
    std::optional<Move> carefulMove(StateIndex from, CellIndex to, Window window, double run) const;
    bool holdsUp(StateIndex from, Vec2 to, Move move) const;
    bool inEarshot(CellIndex node, double from, double to);
    void arrive(StateIndex state, StateIndex parent, Move move);
    Vec2 placeAt(double time, StateIndex& state) const;
    std::vector<Vec2> placesUpTo(StateIndex last) const;

    const Lattice& m_lattice;
    const GuardTrack& m_track;
    Hazards& m_hazards;
    PlayerMotion m_motion;
    Rules m_rules;
    double m_horizon;

    std::vector<StateIndex> m_firstStates; ///< A node's windows get consecutive states when it is first met.
    std::vector<Visit> m_visits;
    using Entry = std::pair<double, StateIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    std::vector<bool> m_reached;
    Tick m_lastSafeTick = 0;
    bool m_metHorizon = false;
};

} // namespace patrol
