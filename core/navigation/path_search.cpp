#include "core/navigation/path_search.h"

#include <algorithm>
#include <functional>
#include <utility>

// A* over the mesh's corners, after Polyanya (Cui, Harabor and Grastien, 2017). What can be seen from a corner is
// found lazily, by beams that cross the mesh cell by cell and wait in the same queue as the corners. A beam's sides
// always point at lattice points, so whether it lights something is decided exactly.
namespace patrol {

namespace {

/// The directions from a source that lie between `low` and `high`, in the positive turn.
struct Beam {
    Vec2 low;
    Vec2 high;
    MeshIndex source = noIndex; ///< The corner that it shines from, or the start.
    MeshIndex entry = noIndex;  ///< The edge by which it is about to enter a cell.
};

/// The best way so far to a corner.
struct Arrival {
    double travelled = 0;
    MeshIndex from = noIndex;
    std::uint32_t search = 0;
    bool mayTurn = false; ///< It grazes the corner, whose shadow is yet to be lit.
};

struct Waiting {
    double estimate = 0;
    MeshIndex beam = noIndex; ///< None when it is the source's own turn.
    MeshIndex source = noIndex;

    /// Ties are broken, so that every standard library's heap gives the same path.
    bool operator>(const Waiting& other) const
    {
        return estimate != other.estimate ? estimate > other.estimate
                                          : std::pair{beam, source} < std::pair{other.beam, other.source};
    }
};

/// Kept from search to search, so that a short one does not pay for clearing a large mesh's worth.
struct SearchMemory {
    std::uint32_t search = 0;
    std::vector<Arrival> arrivals;
    std::vector<std::uint32_t> leadsToGoal; ///< For each cell, the last search whose goal lay in it or behind it.
    std::vector<Beam> beams;
    std::vector<Waiting> queue;
    std::vector<Beam> lit; ///< Beams that have just left a cell.
};

class PathSearch {
public:
    PathSearch(const NavMesh& mesh, const Foothold& start, const Foothold& goal, SearchMemory& memory)
        : m_mesh(mesh), m_memory(memory), m_start(start), m_goal(goal.point), m_goalCells(cellsTouching(goal)),
          m_startSource(static_cast<MeshIndex>(mesh.corners.size()))
    {
        if (++memory.search == 0)
            memory = {.search = 1};
        memory.arrivals.resize(std::max(memory.arrivals.size(), mesh.corners.size() + 1));
        memory.leadsToGoal.resize(std::max(memory.leadsToGoal.size(), mesh.cells.size()));
        memory.beams.clear();
        memory.queue.clear();
        memory.lit.clear();
        for (MeshIndex cell : m_goalCells) {
            memory.leadsToGoal[cell] = memory.search;
            while (mesh.cells[cell].wayOut != noIndex) {
                cell = mesh.edges[mesh.edges[mesh.cells[cell].wayOut].twin].cell;
                memory.leadsToGoal[cell] = memory.search;
            }
        }
    }

    std::optional<std::vector<Vec2>> run()
    {
        shineFromStart();
        while (!m_memory.queue.empty() && m_memory.queue.front().estimate < m_shortest) {
            const Waiting next = pop();
            standAt(next.source);
            if (next.beam != noIndex)
                m_memory.lit.push_back(m_memory.beams[next.beam]);
            else if (std::exchange(m_memory.arrivals[m_source].mayTurn, false))
                shineRoundCorner();
            followBeams();
        }
        if (m_lastTurn == noIndex)
            return std::nullopt;
        std::vector<Vec2> turns;
        for (MeshIndex corner = m_lastTurn; corner != m_startSource; corner = m_memory.arrivals[corner].from)
            turns.push_back(placeOf(corner));
        std::ranges::reverse(turns);
        return turns;
    }

private:
    /// More than one if the point is on an edge or a vertex.
    std::vector<MeshIndex> cellsTouching(const Foothold& foothold) const
    {
        std::vector<MeshIndex> cells{foothold.cell};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const NavMesh::Cell& cell = m_mesh.cells[cells[i]];
            for (MeshIndex edge = cell.firstEdge; edge < cell.endEdge; ++edge) {
                const Vec2 from = m_mesh.edges[edge].from;
                const Vec2 to = m_mesh.endOf(edge);
                const MeshIndex twin = m_mesh.edges[edge].twin;
                if (twin != noIndex && turnOf(from, to, foothold.point) == 0 &&
                    dot(from - foothold.point, to - foothold.point) <= 0 &&
                    std::ranges::find(cells, m_mesh.edges[twin].cell) == cells.end())
                    cells.push_back(m_mesh.edges[twin].cell);
            }
        }
        return cells;
    }

    Vec2 placeOf(MeshIndex source) const { return source == m_startSource ? m_start.point : m_mesh.corners[source].at; }

    bool holdsGoal(MeshIndex cell) const
    {
        return m_memory.leadsToGoal[cell] == m_memory.search && std::ranges::count(m_goalCells, cell) > 0;
    }

    void standAt(MeshIndex source)
    {
        m_source = source;
        m_eye = placeOf(source);
        m_travelled = m_memory.arrivals[source].travelled;
    }

    void shineFromStart()
    {
        m_memory.arrivals[m_startSource] = {};
        standAt(m_startSource);
        for (const MeshIndex cell : cellsTouching(m_start)) {
            if (holdsGoal(cell))
                return reachGoal();
            for (MeshIndex edge = m_mesh.cells[cell].firstEdge; edge < m_mesh.cells[cell].endEdge; ++edge) {
                lightVertex(edge);
                if (turnOf(m_eye, m_mesh.edges[edge].from, m_mesh.endOf(edge)) > 0)
                    lightEdge(edge, m_mesh.edges[edge].from, m_mesh.endOf(edge));
            }
        }
        followBeams();
    }

    /// Lights only the corner's shadow, between the wall and straight on: elsewhere, cutting the corner is shorter.
    void shineRoundCorner()
    {
        const NavMesh::Corner& corner = m_mesh.corners[m_source];
        const Vec2 straightOn = m_eye * 2 - placeOf(m_memory.arrivals[m_source].from);
        const bool wallIsLow = turnOf(m_eye, straightOn, corner.after) < 0;
        for (MeshIndex edge = wallIsLow ? corner.firstEdge : corner.lastEdge; edge != noIndex;) {
            const MeshIndex arriving = m_mesh.previous(edge);
            const Vec2 low = m_mesh.endOf(edge);
            const Vec2 high = m_mesh.edges[arriving].from;
            const double spare = wallIsLow ? turnOf(m_eye, high, straightOn) : turnOf(m_eye, straightOn, low);
            const Beam beam{spare < 0 && !wallIsLow ? straightOn : low, spare < 0 && wallIsLow ? straightOn : high};
            if (beam.low == low)
                lightVertex(m_mesh.edges[edge].next);
            if (beam.high == high)
                lightVertex(arriving);
            crossCell(beam, m_mesh.edges[edge].next, arriving);
            if (spare <= 0)
                return;
            edge = wallIsLow ? m_mesh.edges[arriving].twin : m_mesh.edges[m_mesh.edges[edge].twin].next;
        }
    }

    /// A beam that does not fork goes straight on, which saves most visits to the queue.
    void followBeams()
    {
        while (m_memory.lit.size() == 1) {
            const Beam beam = m_memory.lit.back();
            m_memory.lit.clear();
            crossCell(beam, m_mesh.edges[beam.entry].next, beam.entry);
        }
        for (const Beam& beam : m_memory.lit) {
            push({m_travelled + leastWayThrough(beam), static_cast<MeshIndex>(m_memory.beams.size()), m_source});
            m_memory.beams.push_back(beam);
        }
        m_memory.lit.clear();
    }

    /// Lights a cell's far side: the edges from `edge` up to, but not including, `end`.
    void crossCell(const Beam& beam, MeshIndex edge, MeshIndex end)
    {
        const auto& edges = m_mesh.edges;
        if (holdsGoal(edges[edge].cell) && turnOf(m_eye, beam.low, m_goal) >= 0 &&
            turnOf(m_eye, beam.high, m_goal) <= 0)
            return reachGoal();

        for (double side = 0; (side = turnOf(m_eye, beam.low, m_mesh.endOf(edge))) <= 0;) {
            edge = edges[edge].next;
            if (side == 0)
                lightVertex(edge);
        }
        Vec2 low = beam.low;
        for (; turnOf(m_eye, beam.high, m_mesh.endOf(edge)) < 0; low = edges[edge].from) {
            lightEdge(edge, low, m_mesh.endOf(edge));
            edge = edges[edge].next;
            lightVertex(edge);
        }
        lightEdge(edge, low, beam.high);
        for (edge = edges[edge].next; edge != end && turnOf(m_eye, beam.high, edges[edge].from) == 0;
             edge = edges[edge].next)
            lightVertex(edge);
    }

    void lightEdge(MeshIndex edge, Vec2 low, Vec2 high)
    {
        const MeshIndex entry = m_mesh.edges[edge].twin;
        if (entry == noIndex)
            return;
        const MeshIndex cell = m_mesh.edges[entry].cell;
        if (m_mesh.cells[cell].wayOut != entry || m_memory.leadsToGoal[cell] == m_memory.search)
            m_memory.lit.push_back({low, high, m_source, entry});
    }

    void lightVertex(MeshIndex edge)
    {
        const MeshIndex index = m_mesh.edges[edge].corner;
        if (index == noIndex)
            return;
        const Vec2 at = m_mesh.edges[edge].from;
        const double travelled = m_travelled + distance(m_eye, at);
        Arrival& arrival = m_memory.arrivals[index];
        if (arrival.search == m_memory.search && arrival.travelled <= travelled)
            return;
        const double before = turnOf(m_eye, at, m_mesh.corners[index].before);
        const double after = turnOf(m_eye, at, m_mesh.corners[index].after);
        arrival = {travelled, m_source, m_memory.search, (after < 0 && before <= 0) || (before > 0 && after >= 0)};
        if (arrival.mayTurn)
            push({travelled + distance(at, m_goal), noIndex, index});
    }

    void reachGoal()
    {
        if (const double whole = m_travelled + distance(m_eye, m_goal); whole < m_shortest) {
            m_shortest = whole;
            m_lastTurn = m_source;
        }
    }

    /// The length of the shortest way to the goal through the lit part of the beam's edge, were there no walls.
    double leastWayThrough(const Beam& beam) const
    {
        const Vec2 onEdge = m_mesh.edges[beam.entry].from - m_eye;
        const Vec2 along = m_mesh.endOf(beam.entry) - m_mesh.edges[beam.entry].from;
        Vec2 goal = m_goal - m_eye;
        if (const double beyond = cross(along, goal - onEdge); beyond < 0)
            goal -= perpendicular(along) * (2 * beyond / lengthSquared(along));
        const bool belowBeam = cross(beam.low - m_eye, goal) < 0;
        const bool aboveBeam = cross(beam.high - m_eye, goal) > 0;
        if (belowBeam == aboveBeam)
            return length(goal);
        const Vec2 side = (belowBeam ? beam.low : beam.high) - m_eye;
        const double share = cross(onEdge, side) / cross(side, along);
        const Vec2 through = onEdge + along * std::min(std::max(0.0, share), 1.0);
        return length(through) + distance(through, goal);
    }

    void push(const Waiting& waiting)
    {
        m_memory.queue.push_back(waiting);
        std::ranges::push_heap(m_memory.queue, std::greater<>{});
    }

    Waiting pop()
    {
        std::ranges::pop_heap(m_memory.queue, std::greater<>{});
        const Waiting first = m_memory.queue.back();
        m_memory.queue.pop_back();
        return first;
    }

    const NavMesh& m_mesh;
    SearchMemory& m_memory;
    Foothold m_start;
    Vec2 m_goal;
    std::vector<MeshIndex> m_goalCells;
    MeshIndex m_startSource;

    MeshIndex m_source = noIndex;
    Vec2 m_eye;
    double m_travelled = 0;

    double m_shortest = HUGE_VAL;
    MeshIndex m_lastTurn = noIndex;
};

} // namespace

std::optional<std::vector<Vec2>> shortestTurns(const NavMesh& mesh, const Foothold& start, const Foothold& goal)
{
    thread_local SearchMemory memory;
    return PathSearch(mesh, start, goal, memory).run();
}

} // namespace patrol
