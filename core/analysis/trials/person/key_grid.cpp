#include "core/analysis/trials/person/key_grid.h"

#include "core/geometry/angle.h"

#include <functional>
#include <limits>
#include <queue>

namespace patrol {

namespace {

struct KeyStep {
    int columns;
    int rows;
};

constexpr std::array<KeyStep, keyCount> keySteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

} // namespace

Vec2 keyDirection(int key)
{
    static const auto directions = [] {
        std::array<Vec2, keyCount> all;
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index] = directionOf(45.0 * static_cast<double>(index));
        return all;
    }();
    return directions[static_cast<std::size_t>(key)];
}

KeyGrid::KeyGrid(const BotSetup& setup, double cell, const Progress& progress)
    : m_setup(&setup), m_grid(CellGrid::lattice(setup.area.bounds(), cell)), m_places(m_grid.size()),
      m_toGoal(m_grid.size(), std::numeric_limits<double>::infinity())
{
    placeCells(progress);
    joinCells(progress);
    measureFromGoal();
}

KeyGrid KeyGrid::suiting(const BotSetup& setup, const Progress& progress)
{
    constexpr double mostCells = 300'000;
    const Level& level = setup.stage.level();
    // Nobody steers more finely than half a radius, or than they run in a fiftieth of a second.
    const double finest = std::min(std::max(setup.area.radius() / 2, setup.speed / 50),
                                   std::max(level.bounds.width, level.bounds.height) / 16);
    double cell = 2 * cellSizeFor(level, std::nullopt);
    while (cell < finest)
        cell *= 2;
    KeyGrid keys(setup, cell, progress);
    if (!setup.target || !setup.area.connected(setup.start, setup.area.standingPlace(setup.target->position)))
        return keys;
    for (int halvings = 0; halvings < 2 && 4.0 * keys.grid().size() <= mostCells; ++halvings) {
        if (const auto start = keys.cellAt(setup.start); start && std::isfinite(keys.toGoal(*start)))
            break;
        keys = KeyGrid(setup, keys.grid().cell / 2, progress);
    }
    return keys;
}

void KeyGrid::placeCells(const Progress& progress)
{
    const WallIndex& walls = m_setup->area.walls();
    for (CellIndex cell = 0; cell < m_grid.size(); ++cell) {
        progress.throwIfCancelled();
        const Vec2 centre = m_grid.place(cell);
        if (walls.contains(centre))
            continue;
        m_places[cell] = m_setup->area.standingPlace(centre);
        if (distance(centre, m_places[cell]) <= 0.55 * m_grid.cell &&
            walls.fits(m_places[cell], m_setup->area.radius()))
            m_floor.insert(cell);
    }
}

void KeyGrid::joinCells(const Progress& progress)
{
    // A move may brush a corner, since the player slides round it.
    const double radius = 0.9 * m_setup->area.radius();
    m_floor.forEach([&](CellIndex cell) {
        progress.throwIfCancelled();
        for (std::size_t key = 0; key < keyCount / 2; ++key) {
            const int column = m_grid.columnOf(cell) + keySteps[key].columns;
            const int row = m_grid.rowOf(cell) + keySteps[key].rows;
            if (!m_grid.holds(column, row))
                continue;
            const CellIndex next = m_grid.index(column, row);
            if (m_floor.contains(next) && m_setup->area.walls().passes(place(cell), place(next), radius)) {
                m_movable[key].insert(cell);
                m_movable[key + keyCount / 2].insert(next);
            }
        }
    });
}

void KeyGrid::measureFromGoal()
{
    const std::optional<Goal>& goal = m_setup->target;
    if (!goal)
        return;
    m_floor.forEach([&](CellIndex cell) {
        if (distance(place(cell), goal->position) <= goal->radius - m_grid.cell / 2)
            m_goal.insert(cell);
    });
    if (const auto nearest = cellAt(m_setup->area.standingPlace(goal->position)))
        m_goal.insert(*nearest);

    using Entry = std::pair<double, CellIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    m_goal.forEach([&](CellIndex cell) { open.emplace(m_toGoal[cell] = 0, cell); });
    while (!open.empty()) {
        const auto [reached, cell] = open.top();
        open.pop();
        for (int key = 0; key < keyCount && reached == m_toGoal[cell]; ++key) {
            const double further = reached + m_grid.cell * (key % 2 == 0 ? 1 : std::numbers::sqrt2);
            if (movable(key).contains(cell) && further < m_toGoal[neighbour(cell, key)])
                open.emplace(m_toGoal[neighbour(cell, key)] = further, neighbour(cell, key));
        }
    }
}

std::optional<CellIndex> KeyGrid::cellAt(Vec2 position) const
{
    const CellIndex middle = m_grid.nearest(position);
    std::optional<CellIndex> nearest;
    for (int row = m_grid.rowOf(middle) - 1; row <= m_grid.rowOf(middle) + 1; ++row) {
        for (int column = m_grid.columnOf(middle) - 1; column <= m_grid.columnOf(middle) + 1; ++column) {
            const CellIndex cell = m_grid.index(column, row);
            if (m_grid.holds(column, row) && m_floor.contains(cell) &&
                (!nearest || distanceSquared(position, place(cell)) < distanceSquared(position, place(*nearest))) &&
                !m_setup->area.walls().separates(position, place(cell)))
                nearest = cell;
        }
    }
    return nearest;
}

int KeyGrid::offset(int key) const
{
    const KeyStep step = keySteps[static_cast<std::size_t>(key)];
    return step.rows * m_grid.columns + step.columns;
}

CellSet KeyGrid::grown(const CellSet& cells) const
{
    CellSet wider = cells;
    for (int key = 0; key < keyCount; ++key)
        wider.addMoved(cells, movable(key), offset(key));
    return wider;
}

} // namespace patrol
