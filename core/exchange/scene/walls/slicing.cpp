#include "core/exchange/scene/walls/slicing.h"

#include "core/geometry/polygon.h"
#include "core/geometry/rect.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace patrol {

namespace {

/// The cosine of the steepest slope that can be walked up: a little over 45 degrees.
constexpr double walkableCosine = 0.69;

bool isWalkable(Vec3 normal)
{
    return std::abs(normal.y) >= walkableCosine * length(normal);
}

/// From the lower point to the higher, so that two triangles agree on the edge that they share.
Vec3 crossingAt(Vec3 below, Vec3 above, double height)
{
    return below + (above - below) * ((height - below.y) / (above.y - below.y));
}

} // namespace

void Heights::add(const Collider& collider)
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

Heights heightsOf(const Collider& collider)
{
    Heights heights;
    heights.add(collider);
    return heights;
}

bool isRamp(const Collider& collider)
{
    constexpr double level = 0.999;
    return isWalkable(collider.thinnest) && std::abs(collider.thinnest.y) < level * length(collider.thinnest);
}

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

} // namespace patrol
