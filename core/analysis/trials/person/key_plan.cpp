#include "core/analysis/trials/person/key_plan.h"

#include <limits>
#include <numbers>

namespace patrol {

namespace {

/// The flood's unit of time is half of a run from one cell to the next. A diagonal or a creep is rounded up, so a
/// plan never asks for more speed than there is.
int beatsOf(int key, bool creeps)
{
    constexpr std::array<std::array<int, 2>, 2> beats{{{2, 3}, {4, 6}}};
    return beats[creeps ? 1 : 0][static_cast<std::size_t>(key % 2)];
}

class KeyFlood {
public:
    KeyFlood(const KeyGrid& keys, const KeyRequest& request)
        : m_keys(keys), m_request(request), m_beat(keys.grid().cell / request.speed / 2),
          m_firstReached(keys.grid().size(), std::numeric_limits<int>::max())
    {
    }

    KeyPlan run(DangerForecast& danger)
    {
        constexpr double mostBeats = 6000;
        const int lastBeat = static_cast<int>(std::min(mostBeats, std::ceil(m_request.horizon / m_beat)));
        // One who is already too near a cone needs a moment to get clear of it.
        const double grace = danger.at(0).seen.contains(m_request.from) ? 1 : 0;

        CellSet reached;
        reached.insert(m_request.from);
        add(std::move(reached), danger.at(0).heard);
        UnsafeCells bare;
        for (int beat = 1; beat <= lastBeat; ++beat) {
            const auto ahead = static_cast<Glance>(std::lround(beat * m_beat * m_request.glancesPerSecond));
            const UnsafeCells& unsafe = beat* m_beat < grace ? bare = danger.bare(ahead) : danger.at(ahead);
            reached = spread(beat);
            reached -= unsafe.seen;
            if (reached.empty())
                break;
            add(std::move(reached), unsafe.heard);
            if (beat * m_beat >= grace && m_layers.back().reached.meets(m_request.targets))
                return {traceBack(nearestOf(true)), true};
        }
        return {traceBack(nearestOf(false)), false};
    }

private:
    struct Layer {
        CellSet reached;
        CellSet unheard; ///< Those from which it may run.
    };

    const Layer& layer(int beat) const { return m_layers[static_cast<std::size_t>(beat)]; }

    CellSet spread(int beat)
    {
        CellSet reached = layer(beat - 1).reached;
        for (int diagonal = 0; diagonal < 2; ++diagonal) {
            m_scratch.clear();
            if (const int left = beat - beatsOf(diagonal, false); left >= 0)
                m_scratch |= layer(left).unheard;
            if (const int left = beat - beatsOf(diagonal, true); left >= 0)
                m_scratch |= layer(left).reached;
            for (int key = diagonal; key < keyCount; key += 2)
                reached.addMoved(m_scratch, m_keys.movable(key), m_keys.offset(key));
        }
        return reached;
    }

    void add(CellSet reached, const CellSet& heard)
    {
        m_scratch = reached;
        m_scratch -= m_everReached;
        m_scratch.forEach([&](CellIndex cell) { m_firstReached[cell] = static_cast<int>(m_layers.size()); });
        m_everReached |= reached;
        CellSet unheard = reached;
        unheard -= heard;
        m_layers.push_back({std::move(reached), std::move(unheard)});
    }

    CellIndex nearestOf(bool targetsOnly) const
    {
        std::optional<CellIndex> nearest;
        m_layers.back().reached.forEach([&](CellIndex cell) {
            if ((!targetsOnly || m_request.targets.contains(cell)) &&
                (!nearest || m_firstReached[cell] < m_firstReached[*nearest]))
                nearest = cell;
        });
        return nearest.value_or(m_request.from);
    }

    /// The best move that arrives in this cell at this beat. With `onward` it must come from nearer the start.
    std::optional<KeyMove> moveInto(CellIndex cell, int beat, int nextKey, bool onward) const
    {
        std::optional<KeyMove> best;
        int least = std::numeric_limits<int>::max();
        for (int key = 0; key < keyCount; ++key) {
            const int back = (key + keyCount / 2) % keyCount;
            if (!m_keys.movable(back).contains(cell))
                continue;
            const CellIndex from = m_keys.neighbour(cell, back);
            if (onward && m_firstReached[from] >= m_firstReached[cell])
                continue;
            for (const bool creeps : {false, true}) {
                const int left = beat - beatsOf(key, creeps);
                if (left < 0 || !(creeps ? layer(left).reached : layer(left).unheard).contains(from))
                    continue;
                // Holding a key is easier than changing it, and worth a beat.
                const int cost = 2 * (m_firstReached[from] + beatsOf(key, creeps)) - (key == nextKey ? 3 : 0);
                if (cost < least) {
                    least = cost;
                    best = KeyMove{from, cell, key, creeps, left * m_beat, beat * m_beat};
                }
            }
        }
        return best;
    }

    /// Going backward, it moves whenever it can, which gathers the waiting into a few places.
    std::vector<KeyMove> traceBack(CellIndex cell) const
    {
        std::vector<KeyMove> moves;
        for (int beat = static_cast<int>(m_layers.size()) - 1; beat > 0;) {
            const int nextKey = moves.empty() ? -1 : moves.back().key;
            std::optional<KeyMove> move = moveInto(cell, beat, nextKey, true);
            if (!move && !layer(beat - 1).reached.contains(cell))
                move = moveInto(cell, beat, nextKey, false);
            if (move) {
                moves.push_back(*move);
                cell = move->from;
            }
            beat -= move ? beatsOf(move->key, move->creeps) : 1;
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const KeyGrid& m_keys;
    const KeyRequest& m_request;
    double m_beat; ///< Seconds.
    std::vector<Layer> m_layers;
    std::vector<int> m_firstReached;
    CellSet m_everReached;
    CellSet m_scratch;
};

} // namespace

KeyPlan planKeys(const KeyGrid& keys, DangerForecast& danger, const KeyRequest& request)
{
    return KeyFlood(keys, request).run(danger);
}

KeyPlan planDash(const KeyGrid& keys, CellIndex from, double speed)
{
    KeyPlan plan{.arrives = std::isfinite(keys.toGoal(from))};
    for (KeyMove last{.to = from, .key = -1}; plan.arrives && keys.toGoal(last.to) > 0; last = plan.moves.back()) {
        KeyMove best;
        double least = std::numeric_limits<double>::infinity();
        for (int key = 0; key < keyCount; ++key) {
            if (!keys.movable(key).contains(last.to))
                continue;
            const CellIndex next = keys.neighbour(last.to, key);
            const double step = keys.grid().cell * (key % 2 == 0 ? 1 : std::numbers::sqrt2);
            if (const double left = keys.toGoal(next) + step * (key == last.key ? 0.99 : 1); left < least) {
                least = left;
                best = {last.to, next, key, false, last.arrives, last.arrives + step / speed};
            }
        }
        plan.moves.push_back(best);
    }
    return plan;
}

} // namespace patrol
