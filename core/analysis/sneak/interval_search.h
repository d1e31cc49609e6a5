#pragma once

#include "core/analysis/sneak/hazards.h"
#include "core/analysis/sneak/open_list.h"

#include <limits>
#include <optional>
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
    /// A node's windows get consecutive states when it is first met. They are settled in order, and the first that is
    /// not is copied here, which is enough to turn most moves down.
    struct Node {
        double arrival = std::numeric_limits<double>::infinity();
        std::int32_t opens = 0;
        std::int32_t nextOpens = 0;
        StateIndex current = noState;
        StateIndex end = 0;
        // The interval in which it is heard that was last asked about, and the end of the one before. Widened.
        std::int32_t quietSince = 0;
        std::int32_t heardFrom = 0;
        std::int32_t heardUntil = 0;
    };
    struct Move {
        double departure = 0;
        double travel = 0;
    };

    void meet(CellIndex node);
    void makeCurrent(Node& node, StateIndex state) const;
    void expand(StateIndex from);
    void tryMove(StateIndex from, CellIndex next, double run);
    Move quickMove(CellIndex from, CellIndex to, double departure, double run);
    std::optional<Move> carefulMove(StateIndex from, CellIndex to, double earliest, double deadline, double run) const;
    bool holdsUp(StateIndex from, Vec2 to, Move move) const;
    double quietFrom(CellIndex node, double departure, double run);
    void findNextNoise(CellIndex node, double time);
    void arrive(StateIndex state, StateIndex parent, Move move);
    Vec2 placeAt(double time, StateIndex state) const;
    Plan planUpTo(StateIndex last) const;

    const Lattice& m_lattice;
    Hazards& m_hazards;
    double m_ticksPerUnit;
    SearchRules m_rules;

    std::vector<Node> m_nodes;
    std::vector<State> m_states;
    OpenList m_open;
    std::vector<std::pair<CellIndex, double>> m_promising; ///< Neighbours, and how long a run to each takes.
    Tick m_lastSafeTick = 0;
    bool m_metHorizon = false;
};

} // namespace patrol
