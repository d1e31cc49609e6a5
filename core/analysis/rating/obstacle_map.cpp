#include "core/analysis/rating/obstacle_map.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace patrol {

namespace {

/// In cells. A move is at most twice this long.
constexpr double gapThickness = 1.15;

/// A tenth of the level, or what takes the player a second to run along.
double leastSubstantialSize(const Level& level)
{
    return std::min(std::max(level.bounds.width, level.bounds.height) / 10, level.player->speed);
}

double lengthOf(const Segment& gap)
{
    return distance(gap.from, gap.to);
}

bool crosses(const Segment& one, const Segment& other)
{
    const auto isLeft = [](const Segment& line, Vec2 point) {
        return cross(line.to - line.from, point - line.from) > 0;
    };
    return isLeft(one, other.from) != isLeft(one, other.to) && isLeft(other, one.from) != isLeft(other, one.to);
}

/// As opposed to only stepping in and out again.
bool passesThrough(std::span<const Vec2> way, const Segment& gap)
{
    bool through = false;
    for (std::size_t step = 1; step < way.size(); ++step)
        through ^= crosses(gap, {way[step - 1], way[step]});
    return through;
}

} // namespace

ObstacleMap::ObstacleMap(Solver& solver)
    : m_lattice(solver.lattice()), m_grid(m_lattice.grid()), m_goal(solver.stage().level().goal->position),
      m_obstacleAt(indexOf({0, m_grid.rows + 1}), noObstacle)
{
    const MissionItems& items = solver.items();
    for (ItemSet left = items.required(); left != 0; left &= left - 1) {
        m_required.push_back(&items.item(left));
        m_destinations.push_back(items.spotsOf(left));
    }
    m_destinations.push_back(m_lattice.goalNodes());
    Hazards& mildest = solver.scenario().hazards({items.all(), items.timed()});

    std::vector<bool> usable(m_grid.size());
    for (CellIndex node = 0; node < m_grid.size(); ++node) {
        solver.progress().throwIfCancelled();
        if (!m_lattice.isFree(node))
            continue;
        const std::span<const Interval> unsafe = mildest.at(Hazard::Presence, node);
        usable[node] = unsafe.empty() || unsafe.front().first > 1 || unsafe.front().last < solver.assumed().ticks;
    }

    const double leastSize = leastSubstantialSize(solver.stage().level());
    std::vector<bool> met(m_obstacleAt.size());
    for (int row = 0; row <= m_grid.rows; ++row) {
        for (int column = 0; column <= m_grid.columns; ++column) {
            if (met[indexOf({column, row})])
                continue;
            const std::vector<Face> faces = flood({column, row}, usable, met);
            const auto [left, right] = std::ranges::minmax(faces, {}, &Face::column);
            const int height = std::ranges::max(faces, {}, &Face::row).row - row;
            if (!m_insides.empty() &&
                (faces.size() == 1 || std::max(right.column - left.column, height) * m_grid.cell < leastSize))
                continue;
            for (const Face face : faces)
                m_obstacleAt[indexOf(face)] = static_cast<int>(m_insides.size());
            m_insides.push_back(centreOf(faces[faces.size() / 2]));
        }
    }
}

bool ObstacleMap::isBorder(Face face) const
{
    return face.column == 0 || face.row == 0 || face.column == m_grid.columns || face.row == m_grid.rows;
}

/// Two faces are joined where the player cannot walk along the side that they share.
std::vector<ObstacleMap::Face> ObstacleMap::flood(Face first, const std::vector<bool>& usable,
                                                  std::vector<bool>& met) const
{
    const auto isWalkable = [&](CellIndex from, CellIndex to) {
        bool hasMove = false;
        if (usable[from] && usable[to])
            m_lattice.forEachNeighbour(from, [&](CellIndex next, double) { hasMove |= next == to; });
        return hasMove;
    };
    std::vector<Face> faces{first};
    met[indexOf(first)] = true;
    for (std::size_t done = 0; done < faces.size(); ++done) {
        const Face face = faces[done];
        for (const Face step : {Face{1, 0}, Face{-1, 0}, Face{0, 1}, Face{0, -1}}) {
            const Face next{face.column + step.column, face.row + step.row};
            if (next.column < 0 || next.row < 0 || next.column > m_grid.columns || next.row > m_grid.rows ||
                met[indexOf(next)])
                continue;
            // The side runs down or right from the top left corner of the later face.
            const int column = std::max(face.column, next.column) - 1;
            const int row = std::max(face.row, next.row) - 1;
            if ((isBorder(face) && isBorder(next)) ||
                !isWalkable(m_grid.index(column, row),
                            m_grid.index(column + std::abs(step.row), row + std::abs(step.column)))) {
                met[indexOf(next)] = true;
                faces.push_back(next);
            }
        }
    }
    return faces;
}

/// As far as its first coming within the item's radius.
std::span<const Vec2> ObstacleMap::wayUpTo(const Item& item, std::span<const Vec2> way)
{
    const auto isWithin = [&](Vec2 place) { return distance(place, item.position) <= item.radius; };
    return {way.begin(), std::find_if(way.begin(), way.end() - 1, isWithin) + 1};
}

std::vector<bool> ObstacleMap::sidesOf(std::span<const Vec2> way) const
{
    std::vector<bool> sides;
    for (const Item* item : m_required)
        addSides(wayUpTo(*item, way), item->position, sides);
    addSides(way, m_goal, sides);
    return sides;
}

void ObstacleMap::addSides(std::span<const Vec2> way, Vec2 end, std::vector<bool>& sides) const
{
    for (const Vec2 inside : std::span(m_insides).subspan(1)) {
        int winding = windingOf({way.back(), end}, inside);
        for (std::size_t step = 1; step < way.size(); ++step)
            winding += windingOf({way[step - 1], way[step]}, inside);
        sides.push_back(winding % 2 != 0);
    }
}

ObstacleMap::Face ObstacleMap::firstObstacleFrom(Face face, Face step) const
{
    while (m_obstacleAt[indexOf(face)] == noObstacle)
        face = {face.column + step.column, face.row + step.row};
    return face;
}

/// A mission's way may go in and out by one gap, so it is cut at the required items.
std::vector<Segment> ObstacleMap::gapsOn(std::span<const Vec2> way) const
{
    std::vector<std::size_t> ends{1, way.size()};
    for (const Item* item : m_required)
        ends.push_back(wayUpTo(*item, way).size());
    std::ranges::sort(ends);
    std::vector<Segment> gaps;
    for (std::size_t part = 1; part < ends.size(); ++part)
        addGaps(way.first(ends[part]).subspan(ends[part - 1] - 1), gaps);
    std::ranges::stable_sort(gaps, {}, lengthOf);
    return gaps;
}

void ObstacleMap::addGaps(std::span<const Vec2> way, std::vector<Segment>& gaps) const
{
    const auto isClearOf = [&](const Segment& gap, Vec2 end) {
        return distance(closestPoint(gap, end), end) > 2 * gapThickness * m_grid.cell;
    };
    std::map<std::pair<int, int>, Segment> narrowest;
    std::optional<CellIndex> lastNode;
    for (const Vec2 place : way) {
        const CellIndex node = m_grid.nearest(place);
        if (std::exchange(lastNode, node) == node)
            continue;
        const Face here{m_grid.columnOf(node), m_grid.rowOf(node)};
        for (const Face step : {Face{1, 0}, Face{0, 1}, Face{1, 1}, Face{1, -1}}) {
            const Face one = firstObstacleFrom(here, step);
            const Face other = firstObstacleFrom(here, {-step.column, -step.row});
            const std::pair<int, int> between = std::minmax(m_obstacleAt[indexOf(one)], m_obstacleAt[indexOf(other)]);
            const Segment gap{centreOf(one), centreOf(other)};
            const auto known = narrowest.find(between);
            if (between.first != between.second &&
                (known == narrowest.end() || lengthOf(gap) < lengthOf(known->second)) && isClearOf(gap, way.front()) &&
                isClearOf(gap, way.back()) && passesThrough(way, gap))
                narrowest[between] = gap;
        }
    }
    const std::ptrdiff_t earlier = std::ssize(gaps);
    for (const auto& entry : narrowest) {
        const Vec2 middle = lerp(entry.second.from, entry.second.to, 0.5);
        const auto isKnown = [&](const Segment& gap) { return lerp(gap.from, gap.to, 0.5) == middle; };
        if (std::none_of(gaps.begin(), gaps.begin() + earlier, isKnown))
            gaps.push_back(entry.second);
    }
}

void ObstacleMap::close(const Segment& gap, std::vector<bool>& closed) const
{
    const double reach = gapThickness * m_grid.cell;
    closed.resize(m_lattice.size());
    for (CellIndex node = 0; node < m_lattice.size(); ++node) {
        if (distanceSquared(gap, m_lattice.place(node)) <= reach * reach)
            closed[node] = true;
    }
}

bool ObstacleMap::leavesAWalk(const std::vector<bool>& closed) const
{
    std::vector<bool> reached(m_lattice.size());
    for (std::vector<CellIndex> pending{m_lattice.start()}; !pending.empty();) {
        const CellIndex node = pending.back();
        pending.pop_back();
        reached[node] = true;
        m_lattice.forEachNeighbour(node, [&](CellIndex next, double) {
            if (!reached[next] && !closed[next]) {
                reached[next] = true;
                pending.push_back(next);
            }
        });
    }
    return std::ranges::all_of(m_destinations, [&](std::span<const CellIndex> nodes) {
        return std::ranges::any_of(nodes, [&](CellIndex node) { return reached[node]; });
    });
}

} // namespace patrol
