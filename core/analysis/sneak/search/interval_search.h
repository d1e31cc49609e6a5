#pragma once

#include "core/analysis/sneak/search/open_list.h"
#include "core/analysis/sneak/search/plan.h"

#include <deque>
#include <limits>
#include <optional>
#include <ranges>
#include <vector>

namespace patrol {

struct SearchRules {
    Tick horizon = 0;
    Tick margin = 0; ///< Every unsafe interval is widened by this at both ends.
    /// Each tick is put to the real senses and walls. It is slower, but notices a sliver of sight that falls between
    /// two nodes or only grazes one, and a long stride that cuts a corner.
    bool careful = false;
    /// Goes on to places from which the goal is too far to reach before the horizon.
    bool exhaustive = false;
    bool earliest = false;                     ///< Tries lures even where there is a way without.
    const std::vector<bool>* closed = nullptr; ///< Nodes to keep off.
    /// A careful search tries a timed switch at evenly spaced moments, and this is one of them.
    double switchTime = 0;
};

/// Safe Interval Path Planning (Phillips and Likhachev, 2011): A* over pairs of a node and an unbroken time in which it
/// is safe. Arriving earlier in such a window is never worse, because the player can wait there in silence.
/// A move needs both of its ends to be safe throughout, and is made at a creep where either is in earshot.
///
/// A mission adds a layer of such pairs for each inventory. While a timer runs, the earliest arrival is no longer the
/// best, so there a window holds several labels. Each stands for a way that may be put off, unless the search is
/// careful: a move that has been tested keeps its time. The search makes the scenario's lures in their ticks, and no
/// others.
class IntervalSearch {
public:
    /// A further lure that the player could make.
    struct Chance {
        Lure lure;
        double estimate = 0; ///< No way with it ends sooner.
    };
    /// The point of the mission that is nearest to its end, of those that were reached.
    struct Furthest {
        Inventory inventory;
        CellIndex node = 0;
        double remaining = 0;
    };

    IntervalSearch(Scenario& scenario, const SearchRules& rules);

    Scenario& scenario() const { return m_scenario; }
    const SearchRules& rules() const { return m_rules; }

    /// The earliest way, if there is one. Throws OverBudget when memory runs out.
    std::optional<Plan> run(const Progress& progress);

    // About the search that has been run.

    /// Whether a later horizon could change the answer.
    bool metHorizon() const { return m_metHorizon; }
    std::span<const Chance> chances() const { return m_chances; }
    Furthest furthest() const;
    /// With at least these items.
    std::vector<bool> reached(ItemSet taken = 0) const;
    /// Whether the player can be at the stop, with its items, between the same two unsafe intervals.
    bool reachedWindowOf(const Plan::Stop& stop);
    /// The last tick at which the player can still be safe somewhere.
    Tick lastSafeTick() const { return m_lastSafeTick; }

private:
    using StateIndex = std::uint32_t;
    static constexpr StateIndex noState = std::numeric_limits<StateIndex>::max();
    /// In ticks. Two ways that differ by less differ by rounding alone.
    static constexpr double sameTime = 1e-7;
    /// The player stays by an item for this many ticks, so that some tick is sure to find it there.
    static constexpr double dwell = 1;

    /// A node in one of its safe windows.
    struct State {
        double arrival = std::numeric_limits<double>::infinity();
        std::int32_t opens = 0;
        std::int32_t closes = 0;
        float travel = 0;
        StateIndex parent = noState;
        CellIndex node = 0;
        std::uint16_t layer = 0;
        bool settled = false;
        bool timed = false; ///< It is a label with a Timer.
    };
    /// A node's windows get consecutive states when it is first met. They are settled in order, and the first that is
    /// not is copied here, which is enough to turn most moves down.
    struct Node {
        double arrival = std::numeric_limits<double>::infinity();
        std::int32_t opens = 0;
        std::int32_t nextOpens = 0;
        StateIndex first = 0;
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

    /// What the real senses have said so far about standing at the state that is being expanded.
    struct Wait {
        StateIndex state = noState;
        Tick safeThrough = 0;
        Tick unsafeBy = std::numeric_limits<Tick>::max();
    };

    /// A move that may also be put off.
    struct MoveRange {
        Move move;
        double latestArrival = 0;
    };
    struct Layer {
        std::uint16_t index = 0;
        Inventory inventory;
        Hazards* hazards = nullptr;
        std::span<const MissionDistances::Target> targets;
        ItemSet takenOnArrival = 0;
        ItemSet avoided = 0; ///< Taken only by a move that means to.
        bool mayEscape = false;
        double timerTicks = 0; ///< From the start of the move that takes the running switch.
        double endsBy = std::numeric_limits<double>::infinity(); ///< The tick of the next lure.
        std::vector<Node> nodes;
        std::vector<const Layer*> richer; ///< Those with one more item.
    };
    /// A label's way since it set out to take the running switch. It stands for that way put off as far as may be.
    struct Timer {
        double travel = 0;                                       ///< Without the waits.
        double latest = std::numeric_limits<double>::infinity(); ///< At which it could have set out.
        double latestArrival = 0;                                ///< Of the last move.
        StateIndex window = noState;
        StateIndex next = noState; ///< In the window's list of labels, which the window's own Timer heads.

        /// The latest setting out that is here by then.
        double startFor(double time) const { return std::min(latest, time - travel); }
    };

    Layer& layerOf(Inventory inventory);
    void meet(Layer& layer, CellIndex node);
    std::ranges::iota_view<StateIndex, StateIndex> windowsOf(Layer& layer, CellIndex node);
    std::span<const State> knownWindowsOf(const Layer& layer, CellIndex node) const;
    void checkBudget() const;
    void makeCurrent(Node& node, StateIndex state) const;
    bool settle(Layer& layer, StateIndex index);
    void expand(Layer& layer, StateIndex from);
    void tryMove(Layer& layer, StateIndex from, CellIndex next, double run);
    Move quickMove(Layer& layer, CellIndex from, CellIndex to, double departure, double run);
    /// `departure` if nobody can hear the node during the run, or else the end of the first interval in which they can.
    double quietFrom(Layer& layer, CellIndex node, double departure, double run)
    {
        const Node& known = layer.nodes[node];
        if (departure < known.quietSince || departure >= known.heardUntil)
            findNextNoise(layer, node, departure);
        return known.heardFrom < departure + run + 1 ? known.heardUntil : departure;
    }
    void findNextNoise(Layer& layer, CellIndex node, double time) const;
    double estimateOf(const Layer& layer, CellIndex node, double arrival) const;
    bool isBeyondHorizon(double estimate);
    void arrive(Layer& layer, StateIndex state, StateIndex parent, Move move);
    Plan planUpTo(StateIndex last);

    // In interval_search_careful.cpp.
    std::optional<Move> carefulMove(StateIndex from, CellIndex to, double earliest, double deadline, double run);
    bool canWaitUntil(StateIndex index, double time);
    bool holdsUp(StateIndex from, Vec2 to, Move move) const;
    Vec2 placeAt(double time, StateIndex state) const;
    void tryCarefullyOnTimer(StateIndex from, StateIndex window, double run);
    void enterCarefully(StateIndex from, StateIndex window, Inventory inventory, MoveRange range);

    // In interval_search_pacing.cpp.
    void cutOutPacing(Plan& plan, std::span<const StateIndex> states);
    std::vector<StateIndex> shortestBetween(StateIndex first, StateIndex last);
    bool walkEarly(std::span<const StateIndex> states, std::vector<Plan::Stop>& stops);

    // In interval_search_items.cpp.
    bool takeAtStart(StateIndex start);
    bool takeOnArrival(StateIndex index);
    void stayAndTake(StateIndex from, Inventory inventory);
    bool isCoveredByRicherLayer(const State& state);
    template <typename Visitor>
    void forEachMoveRange(Layer& layer, const State& from, const State& to, double run, double lastDeparture,
                          const Visitor& visit);
    void expandAmongItems(StateIndex from);
    void enter(StateIndex from, StateIndex window, Inventory inventory, MoveRange range);
    void enterItems(StateIndex from, StateIndex window, ItemSet gained, MoveRange range);
    std::vector<Tick> lureTicksOf(ItemSet noisy) const;
    void noteChance(Chance chance);
    double timerTicksOf(ItemSet timer) const;
    double whenAvailableAgain(StateIndex index, ItemSet timer) const;
    StateIndex addLabel(StateIndex window, StateIndex parent, Move move);
    Timer timerAfter(StateIndex parent, MoveRange range) const;
    void startOrKeepTimer(StateIndex label, MoveRange range);
    void offer(StateIndex window, StateIndex parent, MoveRange range);
    bool isOutdone(StateIndex window, double arrival, const Timer& timer, StateIndex self) const;
    void leaveTimer(StateIndex label);

    Scenario& m_scenario;
    const Lattice& m_lattice;
    const MissionItems& m_items;
    double m_ticksPerUnit = 0;
    SearchRules m_rules;
    ItemSet m_luredItems = 0;

    std::deque<Layer> m_layers;
    std::map<Inventory, Layer*> m_layerOf;
    std::vector<State> m_states;
    std::vector<Timer> m_timers;          ///< For each state, once some timer has started.
    std::vector<std::uint16_t> m_richest; ///< For each node, the layer with the most items that has reached it.
    std::vector<Chance> m_chances;
    OpenList m_open;
    Wait m_wait;
    Tick m_lastSafeTick = 0;
    bool m_metHorizon = false;
};

} // namespace patrol
