#include "core/navigation/mesh/triangulation.h"

#include "core/base/random.h"
#include "core/geometry/rect.h"

#include <algorithm>
#include <bit>

namespace patrol {

namespace {

/// False when rounding leaves any doubt, so that flipping always comes to an end.
bool surelyInCircle(Vec2 a, Vec2 b, Vec2 c, Vec2 point)
{
    double sum = 0;
    double size = 0;
    const auto add = [&](Vec2 lifted, Vec2 u, Vec2 v) {
        sum += lengthSquared(lifted) * cross(u, v);
        size += lengthSquared(lifted) * (std::abs(u.x * v.y) + std::abs(u.y * v.x));
    };
    add(a - point, b - point, c - point);
    add(b - point, c - point, a - point);
    add(c - point, a - point, b - point);
    return sum > size * 1e-14;
}

std::uint64_t zOrderOf(Vec2 point, const Rect& box)
{
    const auto spread = [&](double offset) {
        auto bits = static_cast<std::uint64_t>(offset / std::max({box.width, box.height, 1.0}) * 0xffffff);
        bits = (bits | bits << 16) & 0x0000ffff0000ffff;
        bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
        bits = (bits | bits << 2) & 0x3333333333333333;
        return (bits | bits << 1) & 0x5555555555555555;
    };
    return spread(point.x - box.x) | spread(point.y - box.y) << 1;
}

/// Random rounds of growing size keep the flips few, and Z-order within each round keeps the walks short.
std::vector<std::pair<std::uint64_t, MeshIndex>> insertionOrder(const std::vector<Vec2>& points)
{
    const Rect box = Rect::around(points);
    Random random(1, "triangulation");
    std::vector<std::pair<std::uint64_t, MeshIndex>> order;
    for (MeshIndex i = 0; i < points.size(); ++i) {
        const auto round = static_cast<std::uint64_t>(64 - std::countr_zero(random()) / 3);
        order.emplace_back(round << 48 | zOrderOf(points[i], box), i);
    }
    std::ranges::sort(order);
    return order;
}

} // namespace

Triangulation::Triangulation()
{
    constexpr double far = 0x1p44;
    m_points = {{-far, -far}, {far, -far}, {far, far}, {-far, far}};
    m_edges = {{0}, {1}, {2, 3}, {0, 2}, {2}, {3}};
    m_edgeFrom = {0, 1, 2, 5};
}

MeshIndex Triangulation::locate(Vec2 point, MeshIndex start) const
{
    // The order of the two exits is varied, because a fixed one can circle for ever among thin triangles.
    std::uint32_t coin = 1;
    MeshIndex entry = start;
    if (orient2d(origin(entry), origin(next(entry)), point) < 0)
        entry = twin(entry);
    for (;;) {
        coin = coin * 1664525 + 1013904223;
        const bool heads = coin >> 31 != 0;
        MeshIndex exit = heads ? next(entry) : previous(entry);
        if (orient2d(origin(exit), origin(next(exit)), point) >= 0) {
            exit = heads ? previous(entry) : next(entry);
            if (orient2d(origin(exit), origin(next(exit)), point) >= 0)
                return entry;
        }
        entry = twin(exit);
    }
}

MeshIndex Triangulation::addPoint(Vec2 point)
{
    MeshIndex base = locate(point, m_edgeFrom.back());
    bool onBase = false;
    for (const MeshIndex edge : {base, next(base), previous(base)}) {
        if (origin(edge) == point)
            return m_edges[edge].origin;
        if (orient2d(origin(edge), origin(next(edge)), point) == 0) {
            base = edge;
            onBase = true;
        }
    }
    const auto vertex = static_cast<MeshIndex>(m_points.size());
    m_points.push_back(point);
    m_edgeFrom.push_back(noIndex);

    const MeshIndex fresh = edgeCount();
    m_edges.resize(m_edges.size() + 6);
    if (const MeshIndex other = twin(base); onBase)
        fanOut<4>(vertex, {next(base), previous(base), next(other), previous(other)}, {base, other, fresh, fresh + 3});
    else
        fanOut<3>(vertex, {base, next(base), previous(base)}, {base, fresh, fresh + 3});
    restoreDelaunay(true);
    return vertex;
}

/// Joins a ring of edges to a vertex inside it. Each of `places` is an edge of a triangle that may be overwritten.
template <std::size_t Count>
void Triangulation::fanOut(MeshIndex centre, const std::array<MeshIndex, Count>& rim,
                           const std::array<MeshIndex, Count>& places)
{
    std::array<Edge, Count> kept;
    std::ranges::transform(rim, kept.begin(), [this](MeshIndex edge) { return m_edges[edge]; });
    for (std::size_t i = 0; i < Count; ++i) {
        const std::size_t following = (i + 1) % Count;
        setEdge(places[i], kept[i]);
        setEdge(next(places[i]), {kept[following].origin, previous(places[following])});
        setEdge(previous(places[following]), {centre, next(places[i])});
        m_suspects.push_back(places[i]);
    }
}

void Triangulation::setEdge(MeshIndex index, const Edge& edge)
{
    m_edges[index] = edge;
    m_edgeFrom[edge.origin] = index;
    if (edge.twin != noIndex)
        m_edges[edge.twin].twin = index;
}

bool Triangulation::canFlip(MeshIndex edge) const
{
    const Vec2 apex = origin(previous(edge));
    const Vec2 opposite = origin(previous(twin(edge)));
    return orient2d(apex, origin(edge), opposite) > 0 && orient2d(opposite, origin(next(edge)), apex) > 0;
}

bool Triangulation::shouldFlip(MeshIndex edge) const
{
    return twin(edge) != noIndex && !isBorder(edge) &&
           surelyInCircle(origin(edge), origin(next(edge)), origin(previous(edge)), origin(previous(twin(edge))));
}

/// Afterwards the new diagonal is previous(edge), and the edges that face the old apex are `edge` and next(twin).
void Triangulation::flip(MeshIndex edge)
{
    const MeshIndex other = twin(edge);
    const Edge fromApex = m_edges[previous(edge)];
    const Edge fromOpposite = m_edges[previous(other)];
    setEdge(edge, fromOpposite);
    setEdge(other, fromApex);
    setEdge(previous(edge), {fromApex.origin, previous(other)});
    setEdge(previous(other), {fromOpposite.origin, previous(edge)});
    m_edgeFrom[m_edges[next(edge)].origin] = next(edge);
    m_edgeFrom[m_edges[next(other)].origin] = next(other);
}

void Triangulation::restoreDelaunay(bool aroundNewPoint)
{
    while (!m_suspects.empty()) {
        const MeshIndex edge = m_suspects.back();
        m_suspects.pop_back();
        if (!shouldFlip(edge))
            continue;
        const MeshIndex other = twin(edge);
        flip(edge);
        m_suspects.push_back(edge);
        m_suspects.push_back(next(other));
        if (!aroundNewPoint)
            m_suspects.insert(m_suspects.end(), {other, next(edge)});
    }
}

Triangulation triangulate(const std::vector<Outline>& outlines)
{
    std::vector<Vec2> points;
    for (const Outline& outline : outlines)
        points.insert(points.end(), outline.begin(), outline.end());

    Triangulation triangulation;
    std::vector<MeshIndex> vertices(points.size());
    for (const auto& [rank, index] : insertionOrder(points))
        vertices[index] = triangulation.addPoint(points[index]);

    std::size_t first = 0;
    for (const Outline& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i)
            triangulation.toggleBorder(vertices[first + i], vertices[first + (i + 1) % outline.size()]);
        first += outline.size();
    }
    return triangulation;
}

} // namespace patrol
