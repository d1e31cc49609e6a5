#include "core/terrain/free_place.h"

#include <array>

namespace patrol {

namespace {

/// The free floor is bordered by lines beside the edges, circles round their ends, and the bounds. So the answer is
/// the nearest point of one of those, or a crossing of two. Boxes are halved until they hold few enough to pair up.
class FreePlaceSearch {
public:
    FreePlaceSearch(const SegmentGrid& edges, const SolidIndex& solids, const Rect& bounds, const Disc& disc,
                    Vec2 point)
        : m_edges(edges), m_solids(solids), m_bounds(bounds), m_disc(disc), m_point(point)
    {
    }

    std::optional<Vec2> run()
    {
        const Vec2 start = m_bounds.clamped(m_point);
        offer(start, m_bounds);
        if (m_best)
            return m_best;
        const double extent = std::max(m_bounds.width, m_bounds.height);
        for (double reach = std::max(2 * m_disc.radius, extent / 4096);; reach *= 2) {
            const Vec2 corner{reach, reach};
            const Rect box = Rect::spanning(m_bounds.clamped(start - corner), m_bounds.clamped(start + corner));
            search(box, m_edges.segmentsNear(box.grown(m_disc.radius)), 0);
            if (reach >= extent || m_bestSquared <= distanceSquared(m_point, start) + reach * reach)
                return m_best;
        }
    }

private:
    void search(const Rect& box, std::vector<Segment> edges, int depth)
    {
        constexpr std::size_t fewEdges = 6;
        constexpr int deepest = 20;
        if (distanceSquared(box.clamped(m_point), m_point) > m_bestSquared)
            return;
        // Among many thousands of walls on one spot, a near place is better than a long wait for the nearest.
        constexpr std::size_t patience = 4'000'000;
        m_edgesWeighed += edges.size();
        if (m_best && m_edgesWeighed > patience)
            return;
        const double spread = distance(box.least(), box.centre()) + m_disc.grain;
        const auto gapTo = [&](const Segment& edge) {
            return std::sqrt(distanceSquared(edge, box.centre())) - m_disc.radius;
        };
        std::erase_if(edges, [&](const Segment& edge) { return gapTo(edge) > spread; });
        if (!edges.empty() && blockedThroughout(box.centre(), spread, gapTo(std::ranges::min(edges, {}, gapTo))))
            return;
        if (depth == deepest && edges.size() > fewEdges) {
            // Walls are heaped here, and pairing them all would be quadratic. The nearest ones hide the rest.
            std::ranges::stable_sort(edges, {}, gapTo);
            edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
            edges.resize(std::min(edges.size(), fewEdges));
        }
        if (edges.size() <= fewEdges)
            return offerBorders(edges, box.grown(m_disc.grain));

        const Vec2 half = box.width > box.height ? Vec2{box.width / 2, 0} : Vec2{0, box.height / 2};
        std::array halves{Rect::spanning(box.least(), box.greatest() - half),
                          Rect::spanning(box.least() + half, box.greatest())};
        if (dot(m_point - box.centre(), half) > 0)
            std::swap(halves[0], halves[1]);
        for (const Rect& part : halves)
            search(part, edges, depth + 1);
    }

    /// `gap` is the room that a disc at the centre has to the nearest edge.
    bool blockedThroughout(Vec2 centre, double spread, double gap) const
    {
        // From inside a solid, it must first get to an edge and then clear of it.
        return gap < -spread || (gap + 2 * m_disc.core > spread && m_solids.contains(centre));
    }

    void offerBorders(const std::vector<Segment>& edges, const Rect& box)
    {
        const Vec2 topRight{m_bounds.right(), m_bounds.y};
        const Vec2 bottomLeft{m_bounds.x, m_bounds.bottom()};
        std::vector<Segment> lines{{m_bounds.least(), topRight},
                                   {m_bounds.least(), bottomLeft},
                                   {topRight, m_bounds.greatest()},
                                   {bottomLeft, m_bounds.greatest()}};
        std::vector<Vec2> centres;
        for (const Segment& edge : edges) {
            const Vec2 aside = perpendicular(normalised(edge.to - edge.from)) * m_disc.radius;
            addOnce(lines, {edge.from + aside, edge.to + aside});
            addOnce(lines, {edge.from - aside, edge.to - aside});
            addOnce(centres, edge.from);
            addOnce(centres, edge.to);
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            offer(closestPoint(lines[i], m_point), box);
            for (std::size_t j = 0; j < i; ++j)
                offerCrossing(lines[i], lines[j], box);
            for (const Vec2 centre : centres)
                offerCrossings(lines[i], centre, box);
        }
        for (std::size_t i = 0; i < centres.size(); ++i) {
            offer(centres[i] + normalised(m_point - centres[i]) * m_disc.radius, box);
            // Two equal circles cross on the line midway between them.
            for (std::size_t j = 0; j < i; ++j) {
                const Vec2 middle = lerp(centres[i], centres[j], 0.5);
                offerCrossings({middle, middle + perpendicular(centres[j] - centres[i])}, centres[i], box);
            }
        }
    }

    template <typename Item>
    static void addOnce(std::vector<Item>& list, const Item& item)
    {
        if (std::ranges::find(list, item) == list.end())
            list.push_back(item);
    }

    void offerCrossing(const Segment& a, const Segment& b, const Rect& box)
    {
        const double turn = cross(a.to - a.from, b.to - b.from);
        if (turn != 0)
            offer(lerp(a.from, a.to, cross(b.from - a.from, b.to - b.from) / turn), box);
    }

    void offerCrossings(const Segment& line, Vec2 centre, const Rect& box)
    {
        if (const auto shares = circleCrossings(line, centre, m_disc.radius)) {
            offer(lerp(line.from, line.to, shares->first), box);
            offer(lerp(line.from, line.to, shares->second), box);
        }
    }

    void offer(Vec2 candidate, const Rect& box)
    {
        const Vec2 place = m_bounds.clamped(candidate);
        const double squared = distanceSquared(place, m_point);
        if (squared < m_bestSquared && box.contains(place) && !overlaps(m_edges, m_disc, place) &&
            !m_solids.contains(place)) {
            m_best = place;
            m_bestSquared = squared;
        }
    }

    const SegmentGrid& m_edges;
    const SolidIndex& m_solids;
    Rect m_bounds;
    Disc m_disc;
    Vec2 m_point;
    std::optional<Vec2> m_best;
    double m_bestSquared = HUGE_VAL;
    std::size_t m_edgesWeighed = 0;
};

} // namespace

std::optional<Vec2> nearestFreePlace(const SegmentGrid& edges, const SolidIndex& solids, const Rect& bounds,
                                     const Disc& disc, Vec2 point)
{
    return FreePlaceSearch(edges, solids, bounds, disc, point).run();
}

} // namespace patrol
