#pragma once

#include "core/analysis/sneak/hazards.h"

#include <limits>
#include <optional>
#include <queue>
#include <vector>

namespace patrol {

/// A way through the lattice. Times are in ticks, with fractions, so that short moves lose nothing to rounding.
struct Plan {
    struct Stop {
        CellIndex node = 0;
        double arrival = 0;
        double travel = 0; ///< How long the move here took.
    };

    std::vector<Stop> stops;

    double ticks() const { return stops.back().arrival; }
    /// The player's place at each tick from 0.
    std::vector<Vec2> places(const Lattice& lattice) const;
};

struct SearchRules {
    Tick horizon = 0;
    Tick margin = 0; ///< Every unsafe interval is widened by this at both ends.
    /// Each tick's stride is put to the real senses and walls. It is slower, but notices a sliver of sight that falls
    /// between two nodes, and a long stride that cuts a corner.
    bool careful = false;
    /// Goes on to places from which the goal is too far to reach before the horizon.
    bool exhaustive = false;
    const std::vector<bool>* closed = nullptr; ///< Nodes to keep off.
};

/// Safe Interval Path Planning (Phillips and Likhachev, 2011): A* over pairs of a node and an unbroken time in which it
/// is safe. Arriving earlier in such a window is never worse, because the player can wait there in silence.
/// A move needs both of its ends to be safe throughout, and is made at a creep where either is in earshot.
class IntervalSearch {
public:
    IntervalSearch(const Lattice& lattice, Hazards& hazards, const PlayerMotion& motion, const SearchRules& rules);

    /// The earliest way, if there is one. Throws OverBudget when memory runs out.
    std::optional<Plan> run(const Progress& progress);

    // About the search that has been run.

    /// Whether a later horizon could change the answer.
    bool metHorizon() const { return m_metHorizon; }
    std::vector<bool> reached() const;
    /// Whether the player can be at the node between the same two unsafe intervals as `time` is.
    bool reachedWindowOf(CellIndex node, double time);
    /// The last tick at which the player can still be safe somewhere.
    Tick lastSafeTick() const { return m_lastSafeTick; }

private:
    using StateIndex = std::uint32_t;
    static constexpr StateIndex noState = std::numeric_limits<StateIndex>::max();

    /// A node in one of its safe windows.
    struct State {
        double arrival = std::numeric_limits<double>::infinity();
        std::int32_t opens = 0;
        std::int32_t closes = 0;
        float travel = 0;
        StateIndex parent = noState;
        CellIndex node = 0;
        bool settled = false;
    };
    /// A node's windows get consecutive states when it is first met.
    struct Windows {
        StateIndex first = noState;
        StateIndex end = 0;
    };
    struct Move {
        double departure = 0;
        double travel = 0;
    };

    Windows windowsOf(CellIndex node) { return m_windows[node].first == noState ? addWindows(node) : m_windows[node]; }
    Windows addWindows(CellIndex node);
    void expand(StateIndex from);
    Move quickMove(CellIndex from, CellIndex to, double departure, double run);
    std::optional<Move> carefulMove(StateIndex from, CellIndex to, double earliest, double deadline, double run) const;
    bool holdsUp(StateIndex from, Vec2 to, Move move) const;
    double quietFrom(CellIndex node, double departure, double run);
    void arrive(StateIndex state, StateIndex parent, Move move);
    Vec2 placeAt(double time, StateIndex state) const;
    Plan planUpTo(StateIndex last) const;

    const Lattice& m_lattice;
    Hazards& m_hazards;
    double m_ticksPerUnit;
    SearchRules m_rules;

    std::vector<Windows> m_windows;
    std::vector<State> m_states;
    /// Each holds an estimate's bits above a state's index, so that one comparison orders them.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> m_open;
    Tick m_lastSafeTick = 0;
    bool m_metHorizon = false;
};

} // namespace patrol
