#include "core/navigation/search/path_search.h"

#include "core/navigation/search/beam.h"
#include "core/navigation/search/search_queue.h"

#include <algorithm>
#include <utility>

// A* over the mesh's corners, after Polyanya (Cui, Harabor and Grastien, 2017). What can be seen from a corner is
// found lazily, by beams that cross the mesh cell by cell and wait in the same queue as the corners.
namespace patrol {

namespace {

/// The best way so far to a corner.
struct Arrival {
    double travelled = 0;
    MeshIndex from = noIndex;
    std::uint16_t search = 0;
    bool mayTurn = false; ///< It grazes the corner, whose shadow is yet to be lit.
};

/// Kept from search to search, so that a short one does not pay for clearing a large mesh's worth.
struct SearchMemory {
    static SearchMemory& freshFor(const NavMesh& mesh)
    {
        thread_local SearchMemory memory;
        if (++memory.search == 0)
            memory = {.search = 1};
        memory.arrivals.resize(std::max(memory.arrivals.size(), mesh.corners.size() + 1));
        memory.leadsToGoal.resize(std::max(memory.leadsToGoal.size(), mesh.cells.size()));
        memory.beams.clear();
        memory.lit.clear();
        return memory;
    }

    std::uint16_t search = 0;
    std::vector<Arrival> arrivals;          ///< For each corner, and then for the start.
    std::vector<std::uint16_t> leadsToGoal; ///< For each cell, the last search whose goal lay in it or behind it.
    std::vector<Beam> beams;                ///< Those that the queue refers to.
    std::vector<Beam> lit;                  ///< Those that have just left a cell.
    SearchQueue queue;
};

/// Good for one question.
class PathSearch {
public:
    PathSearch(const NavMesh& mesh, const MeshLocation& start, double stretch = 1)
        : m_mesh(mesh), m_memory(SearchMemory::freshFor(mesh)), m_start(start), m_stretch(stretch),
          m_startSource(static_cast<MeshIndex>(mesh.corners.size()))
    {
        m_memory.queue.clear(stretch > 1 ? 0 : 0.01);
    }

    std::optional<std::vector<Vec2>> turnsTo(const MeshLocation& goal, const Landmarks& landmarks)
    {
        aimAt(goal, landmarks);
        shineFromStart();
        while (m_memory.queue.mayHoldBelow(m_shortest))
            expand(m_memory.queue.pop());
        if (m_lastTurn == noIndex)
            return std::nullopt;
        std::vector<Vec2> turns;
        for (MeshIndex corner = m_lastTurn; corner != m_startSource; corner = m_memory.arrivals[corner].from)
            turns.push_back(placeOf(corner));
        std::ranges::reverse(turns);
        return turns;
    }

    std::optional<std::vector<double>> survey()
    {
        constexpr std::size_t mostCrossingsPerCell = 16;
        shineFromStart();
        while (m_memory.queue.mayHoldBelow(HUGE_VAL)) {
            expand(m_memory.queue.pop());
            if (m_crossings > mostCrossingsPerCell * m_mesh.cells.size())
                return std::nullopt;
        }
        std::vector<double> distances(m_mesh.corners.size());
        for (std::size_t corner = 0; corner < distances.size(); ++corner) {
            if (m_memory.arrivals[corner].search == m_memory.search)
                distances[corner] = m_memory.arrivals[corner].travelled;
        }
        return distances;
    }

private:
    struct Aim {
        Vec2 point;
        std::vector<MeshIndex> cells;
        const Landmarks* landmarks = nullptr;
        Landmarks::Bounds bounds;
    };

    void aimAt(const MeshLocation& goal, const Landmarks& landmarks)
    {
        m_aim = {goal.point, m_mesh.cellsTouching(goal), &landmarks, landmarks.boundsOf(m_mesh, goal)};
        m_surveying = false;
        for (MeshIndex cell : m_aim.cells) {
            m_memory.leadsToGoal[cell] = m_memory.search;
            while (m_mesh.cells[cell].wayOut != noIndex) {
                cell = m_mesh.edges[m_mesh.edges[m_mesh.cells[cell].wayOut].twin].cell;
                m_memory.leadsToGoal[cell] = m_memory.search;
            }
        }
    }

    Vec2 placeOf(MeshIndex source) const { return source == m_startSource ? m_start.point : m_mesh.corners[source].at; }

    bool holdsGoal(MeshIndex cell) const
    {
        return m_memory.leadsToGoal[cell] == m_memory.search && std::ranges::count(m_aim.cells, cell) > 0;
    }

    void standAt(MeshIndex source)
    {
        m_source = source;
        m_eye = placeOf(source);
        m_travelled = m_memory.arrivals[source].travelled;
    }

    void expand(const SearchQueue::Item& item)
    {
        standAt(item.source);
        if (item.beam != noIndex)
            m_memory.lit.push_back(m_memory.beams[item.beam]);
        else if (std::exchange(m_memory.arrivals[m_source].mayTurn, false))
            shineRoundCorner();
        followBeams();
    }

    void shineFromStart()
    {
        m_memory.arrivals[m_startSource] = {};
        standAt(m_startSource);
        for (const MeshIndex cell : m_mesh.cellsTouching(m_start)) {
            if (holdsGoal(cell))
                return reachGoal();
            for (MeshIndex edge = m_mesh.cells[cell].firstEdge; edge < m_mesh.cells[cell].endEdge; ++edge) {
                lightVertex(edge);
                if (orient2d(m_eye, m_mesh.edges[edge].from, m_mesh.endOf(edge)) > 0)
                    lightEdge(edge, m_mesh.edges[edge].from, m_mesh.endOf(edge));
            }
        }
        followBeams();
    }

    /// Lights only the corner's shadow: to anywhere else, cutting the corner is shorter.
    void shineRoundCorner()
    {
        const Vec2 cameFrom = placeOf(m_memory.arrivals[m_source].from);
        forEachPartOfShadow(m_mesh, m_mesh.corners[m_source], cameFrom, [this](const Beam& beam, MeshIndex leaving) {
            const MeshIndex arriving = m_mesh.previous(leaving);
            if (beam.low == m_mesh.endOf(leaving))
                lightVertex(m_mesh.edges[leaving].next);
            if (beam.high == m_mesh.edges[arriving].from)
                lightVertex(arriving);
            crossCell(beam, m_mesh.edges[leaving].next, arriving);
        });
    }

    /// A beam waits its turn where it forks, or after a long run. In a survey, which needs every beam, it never does.
    void followBeams()
    {
        std::vector<Beam>& lit = m_memory.lit;
        constexpr int longRun = 8;
        for (int run = 0; m_surveying ? !lit.empty() : lit.size() == 1 && run < longRun; ++run) {
            const Beam beam = lit.back();
            lit.pop_back();
            crossCell(beam, m_mesh.edges[beam.entry].next, beam.entry);
        }
        for (const Beam& beam : lit) {
            const double estimate = m_travelled + m_stretch * leastWayThrough(m_mesh, m_eye, beam, m_aim.point);
            m_memory.queue.push({estimate, m_source, static_cast<MeshIndex>(m_memory.beams.size())});
            m_memory.beams.push_back(beam);
        }
        lit.clear();
    }

    void crossCell(const Beam& beam, MeshIndex firstFarEdge, MeshIndex endEdge)
    {
        ++m_crossings;
        if (holdsGoal(m_mesh.edges[endEdge].cell) && beam.holds(m_eye, m_aim.point))
            return reachGoal();
        shineAcross(
            m_mesh, m_eye, beam, firstFarEdge, endEdge,
            [this](MeshIndex edge, Vec2 low, Vec2 high) { lightEdge(edge, low, high); },
            [this](MeshIndex edge) { lightVertex(edge); });
    }

    void lightEdge(MeshIndex edge, Vec2 low, Vec2 high)
    {
        const MeshIndex entry = m_mesh.edges[edge].twin;
        if (entry == noIndex)
            return;
        const MeshIndex cell = m_mesh.edges[entry].cell;
        const bool intoDeadEnd = m_mesh.cells[cell].wayOut == entry;
        if (!intoDeadEnd || m_surveying || m_memory.leadsToGoal[cell] == m_memory.search)
            m_memory.lit.push_back({low, high, entry});
    }

    void lightVertex(MeshIndex edge)
    {
        const MeshIndex corner = m_mesh.edges[edge].corner;
        if (corner == noIndex)
            return;
        const double travelled = m_travelled + distance(m_eye, m_mesh.edges[edge].from);
        Arrival& arrival = m_memory.arrivals[corner];
        if (arrival.search == m_memory.search && arrival.travelled <= travelled)
            return;
        arrival = {travelled, m_source, m_memory.search, castsShadow(m_mesh.corners[corner], m_eye)};
        if (arrival.mayTurn)
            m_memory.queue.push({travelled + m_stretch * leastWayFrom(corner), corner});
    }

    double leastWayFrom(MeshIndex corner) const
    {
        return m_surveying ? 0
                           : std::max(distance(m_mesh.corners[corner].at, m_aim.point),
                                      m_aim.landmarks->leastWay(corner, m_aim.bounds));
    }

    void reachGoal()
    {
        if (const double whole = m_travelled + distance(m_eye, m_aim.point); whole < m_shortest) {
            m_shortest = whole;
            m_lastTurn = m_source;
        }
    }

    const NavMesh& m_mesh;
    SearchMemory& m_memory;
    MeshLocation m_start;
    double m_stretch;
    MeshIndex m_startSource;
    Aim m_aim;
    bool m_surveying = true;

    MeshIndex m_source = noIndex; ///< The corner that the light now shines from, or the start.
    Vec2 m_eye;
    double m_travelled = 0;

    std::size_t m_crossings = 0;
    double m_shortest = HUGE_VAL;
    MeshIndex m_lastTurn = noIndex;
};

} // namespace

std::optional<std::vector<Vec2>> shortestTurns(const NavMesh& mesh, const Landmarks& landmarks,
                                               const MeshLocation& start, const MeshLocation& goal, double stretch)
{
    return PathSearch(mesh, start, stretch).turnsTo(goal, landmarks);
}

std::optional<std::vector<double>> surveyCorners(const NavMesh& mesh, const MeshLocation& start)
{
    return PathSearch(mesh, start).survey();
}

} // namespace patrol
