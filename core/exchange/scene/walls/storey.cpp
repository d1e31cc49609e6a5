#include "core/exchange/scene/walls/storey.h"

#include "core/exchange/scene/actors/scene_sight.h"
#include "core/exchange/scene/walls/regions.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace patrol {

namespace {

/// The cosine of the steepest slope that can be walked up: a little over 45 degrees.
constexpr double walkableCosine = 0.69;
/// As a share of a figure's height.
constexpr double eyeLevel = 0.71;

struct Heights {
    double bottom = std::numeric_limits<double>::infinity();
    double top = -std::numeric_limits<double>::infinity();

    void add(const Collider& collider)
    {
        for (const Vec3 point : collider.points) {
            bottom = std::min(bottom, point.y);
            top = std::max(top, point.y);
        }
        for (const Collider& part : collider.parts) {
            if (part.operation == Collider::Operation::Union)
                add(part);
        }
    }
};

Heights heightsOf(const Collider& collider)
{
    Heights heights;
    heights.add(collider);
    return heights;
}

/// Of a figure's own body.
Heights heightsOf(const Scene& scene, NodeIndex figure)
{
    Heights heights;
    for (NodeIndex part = figure; part < scene[figure].end && heights.top < heights.bottom; ++part) {
        for (const Collider& collider : scene[part].colliders) {
            if (collider.body != Collider::Body::Trigger)
                heights.add(collider);
        }
    }
    return heights;
}

/// The median, since one may be a giant. It is 0 if none has a body.
double usualStatureOf(const Scene& scene, std::span<const NodeIndex> figures)
{
    std::vector<double> statures;
    for (const NodeIndex figure : figures) {
        if (const Heights body = heightsOf(scene, figure); body.top > body.bottom)
            statures.push_back(body.top - body.bottom);
    }
    std::ranges::sort(statures);
    return statures.empty() ? 0 : statures[(statures.size() - 1) / 2];
}

bool isWalkable(Vec3 normal)
{
    return std::abs(normal.y) >= walkableCosine * length(normal);
}

bool isRamp(const Collider& collider)
{
    constexpr double level = 0.999;
    return isWalkable(collider.thinnest) && std::abs(collider.thinnest.y) < level * length(collider.thinnest);
}

/// From the lower point to the higher, so that two triangles agree on the edge that they share.
Vec3 crossingAt(Vec3 below, Vec3 above, double height)
{
    return below + (above - below) * ((height - below.y) / (above.y - below.y));
}

/// The outline of the part of a hull between two heights.
std::vector<Vec2> hullBetween(const Collider& hull, double bottom, double top, const PlanView& project)
{
    const Heights heights = heightsOf(hull);
    if (heights.top < bottom || heights.bottom > top)
        return {};
    // Every pair is tried, so a hull with very many points is taken whole.
    const bool isWhole = hull.points.size() > 256;
    std::vector<Vec2> points;
    for (const Vec3 point : hull.points) {
        if (isWhole || (bottom <= point.y && point.y <= top))
            points.push_back(project(point));
        for (const double height : {bottom, top}) {
            for (std::size_t other = 0; !isWhole && point.y < height && other < hull.points.size(); ++other) {
                if (hull.points[other].y > height)
                    points.push_back(project(crossingAt(point, hull.points[other], height)));
            }
            if (bottom == top)
                break;
        }
    }
    return convexHullOf(std::move(points));
}

/// Of a box that stands upright, as most walls do, and is alike at every height. Empty for any other hull.
std::vector<Vec2> uprightOutlineOf(const Collider& hull, const Heights& heights, const PlanView& project)
{
    constexpr std::size_t corners = 4;
    if (hull.points.size() != 2 * corners)
        return {};
    std::vector<Vec2> outline;
    outline.reserve(corners);
    for (const Vec3 point : hull.points) {
        if (point.y == heights.top && std::ranges::count(hull.points, Vec3{point.x, heights.bottom, point.z}) == 1)
            outline.push_back(project(point));
    }
    return outline.size() == corners ? convexHullOf(std::move(outline)) : std::vector<Vec2>();
}

std::vector<std::vector<Vec2>> meshAt(const Collider& mesh, double height, const PlanView& project)
{
    std::vector<std::pair<Vec2, Vec2>> segments;
    for (std::size_t first = 0; first + 2 < mesh.points.size(); first += 3) {
        std::array corners{mesh.points[first], mesh.points[first + 1], mesh.points[first + 2]};
        std::ranges::sort(corners, {}, &Vec3::y);
        const auto& [low, middle, high] = corners;
        if (low.y >= height || high.y < height || isWalkable(cross(middle - low, high - low)))
            continue;
        segments.emplace_back(
            project(crossingAt(low, high, height)),
            project(middle.y < height ? crossingAt(middle, high, height) : crossingAt(low, middle, height)));
    }
    return chainsOf(segments);
}

Region regionAt(const Collider& collider, double height, const PlanView& project)
{
    Region region;
    if (collider.form == Collider::Form::Mesh)
        region = regionWithin(meshAt(collider, height, project));
    else if (!collider.points.empty() && (collider.operation != Collider::Operation::Union || !isRamp(collider)))
        region = {hullBetween(collider, height, height, project)};
    // Parts that follow each other with one operation go in together, so that a level of many boxes is not quadratic.
    for (auto part = collider.parts.begin(); part != collider.parts.end();) {
        const Collider::Operation operation = part->operation;
        Region others;
        do {
            std::ranges::move(regionAt(*part, height, project), std::back_inserter(others));
        } while (++part != collider.parts.end() && part->operation == operation &&
                 operation != Collider::Operation::Intersection);
        region = combined(region, others, operation);
    }
    return region;
}

/// The highest surface of a collider that lies under `point`.
std::optional<double> surfaceUnder(const Collider& collider, Vec3 point)
{
    const auto flat = [](Vec3 one) { return Vec2{one.x, one.z}; };
    std::optional<double> highest;
    const auto offer = [&](std::optional<double> height) {
        highest = height <= point.y ? std::max(highest, height) : highest;
    };
    for (std::size_t at = 0; collider.form == Collider::Form::Mesh && at + 2 < collider.points.size(); at += 3) {
        const Vec3 a = collider.points[at];
        const Vec3 b = collider.points[at + 1];
        const Vec3 c = collider.points[at + 2];
        const Vec3 normal = cross(b - a, c - a);
        if (normal.y != 0 && polygonContains(std::array{flat(a), flat(b), flat(c)}, flat(point)))
            offer(a.y - (normal.x * (point.x - a.x) + normal.z * (point.z - a.z)) / normal.y);
    }
    if (collider.form == Collider::Form::Hull && !collider.points.empty()) {
        const Heights heights = heightsOf(collider);
        const double surface = collider.operation == Collider::Operation::Subtraction ? heights.bottom : heights.top;
        std::vector<Vec2> corners;
        if (surface <= point.y)
            std::ranges::transform(collider.points, std::back_inserter(corners), flat);
        if (!corners.empty() && Rect::around(corners).contains(flat(point)) &&
            polygonContains(convexHullOf(corners), flat(point)))
            offer(surface);
    }
    for (const Collider& part : collider.parts)
        offer(surfaceUnder(part, point));
    return highest;
}

std::vector<Shape> shapesOf(const Region& outlines)
{
    std::vector<Shape> shapes;
    for (const std::vector<Vec2>& outline : outlines) {
        if (outline.size() > 1)
            shapes.push_back({outline.size() > 2 ? ShapeKind::Polygon : ShapeKind::Polyline, outline});
    }
    return shapes;
}

/// How much of the plan they take up, to tell whether one cut adds anything to another.
double extentOf(const std::vector<Shape>& shapes)
{
    double extent = 0;
    for (const Shape& shape : shapes)
        extent += shape.kind == ShapeKind::Polygon ? std::abs(signedArea(shape.points)) : polylineLength(shape.points);
    return extent;
}

} // namespace

Storey::Storey(const Scene& scene, const Actors& actors, std::optional<double> floor)
    : m_scene(scene), m_wasChosen(floor.has_value())
{
    // Each is tested against every collider, and a few tell the floor as well as many.
    constexpr std::size_t mostFigures = 16;
    for (const SceneGuard& guard : actors.guards) {
        if (!guard.isCamera && m_figures.size() < mostFigures)
            m_figures.push_back(guard.node);
    }
    const std::size_t guards = m_figures.size();
    if (actors.player != noNode)
        m_figures.push_back(actors.player);

    m_stature = usualStatureOf(scene, std::span(m_figures).first(guards));
    m_stature = m_stature > 0 ? m_stature : usualStatureOf(scene, m_figures);
    constexpr double person = 1.8;
    m_stature = m_stature > 0 ? m_stature : person;

    const std::vector<Standing>& standings = m_standings = findStandings();
    std::pair<int, std::ptrdiff_t> best{-1, 0};
    std::size_t chosenFigure = 0;
    for (std::size_t index = 0; index < standings.size() && !floor; ++index) {
        const auto isBeside = [&](const Standing& one) {
            return std::abs(one.height - standings[index].height) < m_stature / 10;
        };
        const std::ptrdiff_t company = std::ranges::count_if(standings, isBeside);
        const auto isOnItsStorey = [&](const Standing& one) {
            return std::abs(one.height - standings[index].height) < m_stature / 2;
        };
        const bool isPlayers = standings.size() > guards && isOnItsStorey(standings.back()) &&
                               std::ranges::count_if(standings, isOnItsStorey) > 1;
        if (const std::pair rank(int{isPlayers}, company); rank > best) {
            best = rank;
            chosenFigure = index;
            m_floor = std::round(standings[index].height * 1000) / 1000 + 0.0;
        }
    }
    // Figures that hover over what is under them may stand on a floor that cannot be read, such as a terrain.
    if (!floor && !m_figures.empty()) {
        const NodeIndex figure = m_figures[chosenFigure];
        const double feet = std::min(scene[figure].world.origin.y, heightsOf(scene, figure).bottom);
        if (feet > m_floor + m_stature / 4 && solidsAbove(feet) > 2 * solidsAbove(m_floor))
            m_floor = std::round(feet * 1000) / 1000 + 0.0;
    }
    m_floor = floor.value_or(m_floor);
    // What the guards stride over may still stop a small player.
    const double ofPlayer = usualStatureOf(scene, std::span(m_figures).subspan(guards));
    m_step = m_floor + 0.21 * (ofPlayer > 0 ? std::clamp(ofPlayer, m_stature / 2, m_stature) : m_stature);
    m_eye = m_floor + eyeLevel * m_stature;

    for (const SceneGuard& guard : std::span(actors.guards).first(std::min(actors.guards.size(), mostFigures))) {
        const std::optional<double> eye = guard.isCamera ? std::nullopt : viewOf(scene, guard).eyeHeight;
        if (eye > m_step && eye < m_floor + m_stature) {
            m_eye = *eye;
            break;
        }
    }
    for (std::size_t index = 0; index < standings.size(); ++index) {
        if (standings[index].height < m_eye && reaches(standings[index].height)) {
            m_grounds.insert(standings[index].on);
            m_occupied.push_back(scene.placeOf(m_figures[index]));
        }
    }
}

std::size_t Storey::solidsAbove(double floor) const
{
    std::size_t count = 0;
    for (const NodeIndex node : m_scene.subtree(0)) {
        for (const Collider& collider : m_scene[node].colliders) {
            const Heights heights = heightsOf(collider);
            const auto isPartOf = [&](NodeIndex figure) { return m_scene.holds(figure, node); };
            if (collider.body == Collider::Body::Static && heights.top > floor + m_stature / 4 &&
                heights.bottom < std::min(heights.top, floor + eyeLevel * m_stature) &&
                std::ranges::none_of(m_figures, isPartOf))
                ++count;
        }
    }
    return count;
}

double Storey::floorUnder(NodeIndex actor) const
{
    const auto figure = static_cast<std::size_t>(std::ranges::find(m_figures, actor) - m_figures.begin());
    const double height = figure < m_figures.size()
                              ? m_standings[figure].height
                              : std::min(m_scene[actor].world.origin.y, heightsOf(m_scene, actor).bottom);
    return std::round(height * 10) / 10 + 0.0;
}

bool Storey::holds(NodeIndex actor) const
{
    return reaches(m_scene[actor].world.origin.y) || reaches(floorUnder(actor));
}

bool Storey::reaches(double height) const
{
    return m_floor - m_stature / 2 < height && height < m_floor + 1.25 * m_stature;
}

std::vector<Storey::Standing> Storey::findStandings() const
{
    std::vector<Standing> standings;
    std::vector<Vec3> probes;
    constexpr double longestDrop = 3;
    for (const NodeIndex figure : m_figures) {
        const Vec3 origin = m_scene[figure].world.origin;
        standings.push_back({std::min(origin.y, heightsOf(m_scene, figure).bottom)});
        // A little above, for one who is sunk into the floor, and aside, for one who stands on a seam.
        probes.push_back(origin + Vec3{0.0013, 0.15 * m_stature, 0.0007});
    }
    for (const NodeIndex node : m_scene.subtree(0)) {
        const auto isPartOf = [&](NodeIndex figure) { return m_scene.holds(figure, node); };
        for (const Collider& collider : m_scene[node].colliders) {
            if (collider.body != Collider::Body::Static || std::ranges::any_of(m_figures, isPartOf))
                continue;
            const auto [west, east] = collider.parts.empty() && !collider.points.empty()
                                          ? std::ranges::minmax(collider.points, {}, &Vec3::x)
                                          : std::ranges::minmax_result<Vec3>{{-HUGE_VAL}, {HUGE_VAL}};
            for (std::size_t index = 0; index < probes.size(); ++index) {
                Standing& standing = standings[index];
                const bool isNear = west.x <= probes[index].x && probes[index].x <= east.x;
                const std::optional<double> surface = isNear ? surfaceUnder(collider, probes[index]) : std::nullopt;
                if (surface > standing.height - (standing.on == nullptr ? longestDrop * m_stature : 0))
                    standing = {*surface, &collider};
            }
        }
    }
    return standings;
}

std::vector<Shape> Storey::shapesAt(const Collider& collider, double height) const
{
    const PlanView& project = m_scene.projection;
    if (!collider.parts.empty())
        return shapesOf(withoutHoles(regionAt(collider, height, project)));
    if (collider.form == Collider::Form::Hull)
        return shapesOf({hullBetween(collider, height, height, project)});

    // A mesh is only a skin. A ring of it is a solid's outline, unless someone stands inside, which makes it a room.
    std::vector<Shape> shapes;
    Region rings;
    for (std::vector<Vec2>& chain : meshAt(collider, height, project)) {
        if (chain.size() > 3 && chain.front() == chain.back())
            rings.push_back(std::move(chain));
        else
            shapes.push_back({ShapeKind::Polyline, std::move(chain)});
    }
    const bool isRoom = std::ranges::any_of(m_occupied, [&](Vec2 place) {
        return std::ranges::count_if(rings, [place](const auto& ring) { return polygonContains(ring, place); }) % 2 ==
               1;
    });
    if (!isRoom) {
        std::ranges::move(shapesOf(withoutHoles(regionWithin(rings))), std::back_inserter(shapes));
        return shapes;
    }
    for (std::vector<Vec2>& ring : rings)
        shapes.push_back({ShapeKind::Polyline, std::move(ring)});
    return shapes;
}

std::vector<Shape> Storey::shadowOf(const Collider& collider) const
{
    const Heights heights = heightsOf(collider);
    if (isGround(collider) || heights.top < heights.bottom)
        return {};
    return shapesAt(collider, (heights.bottom + heights.top) / 2);
}

bool Storey::barelyMisses(const Collider& collider) const
{
    const Heights heights = heightsOf(collider);
    const bool isUnder = heights.top <= m_step && heights.top > m_floor + m_stature / 20;
    const bool isOver = heights.bottom >= m_eye && heights.bottom < m_floor + 1.1 * m_stature;
    return collider.body == Collider::Body::Static && !isGround(collider) && (isUnder || isOver);
}

CrossSection Storey::cut(const Collider& collider) const
{
    const Heights heights = heightsOf(collider);
    const bool isSimple = collider.parts.empty() && collider.form == Collider::Form::Hull;
    if (heights.top <= m_step || heights.bottom >= m_eye || (isGround(collider) && heights.top < m_eye) ||
        (isSimple && isRamp(collider)))
        return {};
    if (std::vector<Vec2> outline =
            isSimple ? uprightOutlineOf(collider, heights, m_scene.projection) : std::vector<Vec2>();
        !outline.empty()) {
        CrossSection section;
        (heights.top < m_eye ? section.low : section.tall) = shapesOf({std::move(outline)});
        return section;
    }
    CrossSection section{.tall = shapesAt(collider, m_eye)};
    section.low = isSimple ? shapesOf({hullBetween(collider, m_step, m_eye, m_scene.projection)})
                           : shapesAt(collider, std::max(m_step, heights.bottom + (m_eye - heights.bottom) / 100));
    // What bulges only a little below the eye, as a boulder does, is one wall.
    const double tall = extentOf(section.tall);
    if (const double low = extentOf(section.low); isSimple && low < 1.5 * tall)
        section.tall = std::exchange(section.low, {});
    else if (std::abs(low - tall) <= 0.001 * tall)
        section.low.clear();
    return section;
}

} // namespace patrol
