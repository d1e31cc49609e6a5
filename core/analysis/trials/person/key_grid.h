#pragma once

#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/person/cell_set.h"
#include "core/base/progress.h"

#include <array>

namespace patrol {

/// The directions that four keys give. Key k points 45k degrees round from +x, so odd keys are diagonal.
constexpr int keyCount = 8;

Vec2 keyDirection(int key);

/// The floor as a person thinks of it: coarse cells, and the moves between them that the keys can make. Immutable.
class KeyGrid {
public:
    KeyGrid(const BotSetup& setup, double cell, const Progress& progress);
    /// The coarsest that suits the guards' sight and has a way to the goal, as far as the level's size allows.
    static KeyGrid suiting(const BotSetup& setup, const Progress& progress);

    const CellGrid& grid() const { return m_grid; }
    const CellSet& floor() const { return m_floor; }
    /// Where the player stands in a cell: its centre, unless a wall is too near that.
    Vec2 place(CellIndex cell) const { return m_places[cell]; }
    /// The nearest cell on the player's side of the walls.
    std::optional<CellIndex> cellAt(Vec2 position) const;

    /// The cells from which this key leads to the next.
    const CellSet& movable(int key) const { return m_movable[static_cast<std::size_t>(key)]; }
    int offset(int key) const;
    CellIndex neighbour(CellIndex cell, int key) const { return cell + static_cast<CellIndex>(offset(key)); }
    /// With all that is one move away.
    CellSet grown(const CellSet& cells) const;

    /// The length of the shortest way by keys; infinite if there is none.
    double toGoal(CellIndex cell) const { return m_toGoal[cell]; }
    const CellSet& goal() const { return m_goal; }

private:
    void placeCells(const Progress& progress);
    void joinCells(const Progress& progress);
    void measureFromGoal();

    const BotSetup* m_setup;
    CellGrid m_grid;
    CellSet m_floor;
    CellSet m_goal;
    std::vector<Vec2> m_places;
    std::array<CellSet, keyCount> m_movable;
    std::vector<double> m_toGoal;
};

} // namespace patrol
