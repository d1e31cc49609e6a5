#include "core/terrain/wall_index.h"

#include "core/terrain/free_place.h"

#include <array>

namespace patrol {

namespace {

double grainOf(std::span<const Wall> walls, Blocks blocked, const Rect& bounds)
{
    double largest = 1;
    const auto include = [&](Vec2 point) { largest = std::max({largest, std::abs(point.x), std::abs(point.y)}); };
    include(bounds.least());
    include(bounds.greatest());
    for (const Wall& wall : walls) {
        if (blocks(wall, blocked))
            std::ranges::for_each(wall.points, include);
    }
    return std::ldexp(1.0, std::ilogb(largest) - 41);
}

/// Keeps the first of each, in order. A wall pasted on itself many times would otherwise slow every question there.
std::vector<Segment> distinctEdges(const std::vector<Segment>& edges)
{
    std::vector<std::pair<std::array<double, 4>, std::size_t>> sorted;
    sorted.reserve(edges.size());
    for (const auto& [from, to] : edges)
        sorted.emplace_back(std::array{from.x, from.y, to.x, to.y}, sorted.size());
    std::ranges::sort(sorted);
    std::vector<bool> repeats(edges.size());
    for (std::size_t i = 1; i < sorted.size(); ++i)
        repeats[sorted[i].second] = sorted[i].first == sorted[i - 1].first;

    std::vector<Segment> distinct;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (!repeats[i])
            distinct.push_back(edges[i]);
    }
    return distinct;
}

/// Without those of no length, which have no direction and block nothing.
std::vector<Segment> edgesOf(std::span<const Wall> walls, Blocks blocked)
{
    std::vector<Segment> edges;
    for (const Wall& wall : walls) {
        if (!blocks(wall, blocked))
            continue;
        for (std::size_t i = 1; i < wall.points.size(); ++i)
            edges.push_back({wall.points[i - 1], wall.points[i]});
        if (wall.closed && wall.points.size() > 2)
            edges.push_back({wall.points.back(), wall.points.front()});
    }
    std::erase_if(edges, [](const Segment& edge) { return !std::isnormal(distanceSquared(edge.from, edge.to)); });
    return distinctEdges(edges);
}

std::vector<std::span<const Vec2>> solidsOf(std::span<const Wall> walls, Blocks blocked)
{
    std::vector<std::span<const Vec2>> solids;
    for (const Wall& wall : walls) {
        if (blocks(wall, blocked) && wall.closed && wall.points.size() > 2)
            solids.emplace_back(wall.points);
    }
    return solids;
}

/// A line between two places, which meets whatever comes within a grain of it anywhere but at its ends.
class Sightline {
public:
    Sightline(Vec2 from, Vec2 to, double grain)
        : m_from(from), m_along(to - from), m_grain(grain), m_slack(grain * roughLength(m_along))
    {
    }

    /// The share of the line at which it meets the edge.
    std::optional<double> meets(const Segment& edge) const
    {
        const Vec2 first = edge.from - m_from;
        const Vec2 second = edge.to - m_from;
        const double firstAside = cross(m_along, first);
        const double secondAside = cross(m_along, second);
        if (std::min(firstAside, secondAside) > m_slack || std::max(firstAside, secondAside) < -m_slack)
            return std::nullopt;

        const Vec2 alongEdge = edge.to - edge.from;
        const double edgeSlack = m_grain * roughLength(alongEdge);
        const double startAside = cross(first, alongEdge);
        const double endAside = cross(first - m_along, alongEdge);
        if (std::min(startAside, endAside) < -edgeSlack && std::max(startAside, endAside) > edgeSlack)
            return startAside / (startAside - endAside);
        if (std::max(std::abs(firstAside), std::abs(secondAside)) <= m_slack ||
            std::max(std::abs(startAside), std::abs(endAside)) <= edgeSlack)
            return overlapWith(dot(first, m_along), dot(second, m_along));
        return std::nullopt;
    }

private:
    static double roughLength(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }

    std::optional<double> overlapWith(double firstAhead, double secondAhead) const
    {
        const double whole = lengthSquared(m_along);
        const double start = std::max(std::min(firstAhead, secondAhead), 0.0);
        const double end = std::min(std::max(firstAhead, secondAhead), whole);
        return end - start > m_slack ? std::optional(start / whole) : std::nullopt;
    }

    Vec2 m_from;
    Vec2 m_along;
    double m_grain;
    double m_slack;
};

} // namespace

struct WallIndex::Data {
    Data(std::span<const Wall> walls, Blocks blocked, const Rect& levelBounds)
        : bounds(levelBounds), grain(grainOf(walls, blocked, bounds)), edges(edgesOf(walls, blocked), 2 * grain),
          solids(solidsOf(walls, blocked), edges.rows())
    {
    }

    /// Whether the point is in a solid. On an edge it is, unless there is floor for which `counts` holds beside it.
    template <typename Test>
    bool buries(Vec2 point, const Test& counts) const
    {
        bool onEdge = false;
        const bool open = edges.anyAlong({point, point}, 0, [&](const Segment& edge) {
            if (distanceSquared(edge, point) > grain * grain)
                return false;
            onEdge = true;
            const Vec2 along = normalised(edge.to - edge.from) * (4096 * grain);
            const Vec2 aside = perpendicular(along) / 1024;
            const std::array probes{point + along + aside, point + along - aside, point - along + aside,
                                    point - along - aside};
            return std::ranges::any_of(probes, [&](Vec2 probe) { return counts(probe) && !solids.contains(probe); });
        });
        return onEdge ? !open : solids.contains(point);
    }

    Rect bounds;
    double grain;
    SegmentGrid edges;
    SolidIndex solids;
};

WallIndex::WallIndex(std::span<const Wall> walls, Blocks blocked, const Rect& bounds)
    : m_data(std::make_unique<Data>(walls, blocked, bounds)), m_empty(m_data->edges.segments().empty())
{
}

WallIndex::~WallIndex() = default;

double WallIndex::grain() const
{
    return m_data->grain;
}

bool WallIndex::wallSeparates(Vec2 a, Vec2 b) const
{
    const Sightline line(a, b, m_data->grain);
    if (m_data->edges.anyAlong({a, b}, 0, [&](const Segment& edge) { return line.meets(edge).has_value(); }))
        return true;
    // Having met no edge, the line is wholly outside the solids or wholly inside one.
    const Vec2 middle = lerp(a, b, 0.5);
    return m_data->solids.contains(middle) && contains(middle);
}

bool WallIndex::contains(Vec2 point) const
{
    return m_data->buries(point, [](Vec2) { return true; });
}

std::optional<WallHit> WallIndex::raycast(Vec2 from, Vec2 to) const
{
    if (m_empty)
        return std::nullopt;
    const Sightline line(from, to, m_data->grain);
    double nearest = HUGE_VAL;
    Vec2 normal;
    m_data->edges.forEachAlong({from, to}, 0, [&](const Segment& edge) {
        if (const auto share = line.meets(edge); share && *share < nearest) {
            nearest = *share;
            normal = perpendicular(edge.to - edge.from);
        }
    });
    if (nearest > 1)
        return std::nullopt;
    const double facing = dot(normal, from - to);
    return WallHit{lerp(from, to, nearest), normalised(facing == 0 ? from - to : normal * facing)};
}

std::vector<Segment> WallIndex::edgesNear(const Rect& area) const
{
    return m_data->edges.segmentsNear(area);
}

bool WallIndex::fits(Vec2 point, double radius) const
{
    const Disc disc(radius, m_data->grain);
    if (radius < disc.radius) // There is no room between a wall and the bounds that it is flush with.
        return !m_data->buries(point, [this](Vec2 beside) { return m_data->bounds.contains(beside); });
    return !overlaps(m_data->edges, disc, point) && !m_data->solids.contains(point);
}

bool WallIndex::passes(Vec2 from, Vec2 to, double radius) const
{
    return m_empty || !anyContact(m_data->edges, Disc(radius, m_data->grain), from, to - from);
}

Vec2 WallIndex::slideAlongWalls(Vec2 from, Vec2 step, double radius) const
{
    if (step == Vec2{})
        return from;
    const Disc disc(radius, m_data->grain);
    if (const auto end = slideDisc(m_data->edges, disc, from, step))
        return *end;
    // It stands exactly on a wall, so it first steps off: on to the open side, or the side it is heading for.
    const Disc dot(0, m_data->grain);
    const Vec2 leaning = from + normalised(step) * m_data->grain;
    const auto start = nearestFreePlace(m_data->edges, m_data->solids, m_data->bounds, dot, leaning);
    return start ? slideDisc(m_data->edges, disc, *start, step).value_or(*start) : from;
}

Vec2 WallIndex::nearestFree(Vec2 point, double radius) const
{
    const Vec2 inBounds = m_data->bounds.clamped(point);
    if (m_empty || fits(inBounds, radius))
        return inBounds;
    const Disc disc(radius, m_data->grain);
    return nearestFreePlace(m_data->edges, m_data->solids, m_data->bounds, disc, point).value_or(point);
}

} // namespace patrol
