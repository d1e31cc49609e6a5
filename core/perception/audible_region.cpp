#include "core/perception/audible_region.h"

#include "core/geometry/angle.h"
#include "core/navigation/mesh/clipping.h"
#include "core/perception/vision.h"

#include <algorithm>
#include <queue>

namespace patrol {

namespace {

/// Where sound sets out from in straight lines: the ear, or just past a corner, into that corner's shadow.
struct Wavefront {
    Vec2 corner;
    ViewCone cone;

    bool operator<(const Wavefront& other) const { return cone.range < other.cone.range; }
};

/// A shadow's edge shows in an outline as two points in line with the eye. The nearer is the corner that casts it.
void addShadows(const ViewCone& cone, std::span<const Vec2> outline, double clearance,
                std::priority_queue<Wavefront>& open)
{
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 before = outline[i] - cone.eye;
        const Vec2 after = outline[(i + 1) % outline.size()] - cone.eye;
        const auto [nearer, further] = std::minmax({length(before), length(after)});
        const bool inLine = dot(before, after) > 0 && std::abs(cross(before, after)) <= 1e-6 * nearer * further;
        if (!inLine || nearer <= 2 * clearance || further - nearer <= 2 * clearance)
            continue;
        const Vec2 onward = normalised(after);
        // The outline runs toward greater angles. The half disc laps a little over what is lit, to leave no seam.
        const Vec2 facing = rotated(onward, directionOf(length(after) < length(before) ? 89 : -89));
        const Vec2 corner = cone.eye + onward * nearer;
        open.push({corner, {corner + onward * clearance, facing, cone.range - nearer - clearance, 182}});
    }
}

} // namespace

// Dijkstra's algorithm over the corners, each of which adds what can be seen from it with the range that is left.
std::vector<std::vector<Vec2>> audibleRegion(Vec2 ear, double range, const WallIndex& barriers, const Rect& bounds,
                                             double degreesPerChord, std::span<const Segment> screens)
{
    constexpr std::size_t mostCorners = 256;
    const double clearance = range / 4096;
    const double grain = range / (1 << 20);

    std::vector<Vec2> turned;
    std::vector<Outline> parts;
    std::priority_queue<Wavefront> open;
    if (range > 0)
        open.push({ear, {.eye = ear, .range = range}});
    while (!open.empty() && turned.size() < mostCorners) {
        const Wavefront front = open.top();
        open.pop();
        const auto isHere = [&](Vec2 corner) { return distance(corner, front.corner) < clearance; };
        if (!turned.empty() && (!bounds.contains(front.cone.eye) || std::ranges::any_of(turned, isHere)))
            continue;
        turned.push_back(front.corner);
        parts.push_back(visibleRegion(front.cone, barriers, degreesPerChord, screens));
        addShadows(front.cone, parts.back(), clearance, open);
    }
    if (parts.size() <= 1)
        return parts;

    const auto moveAll = [&parts](const auto& move) {
        for (Outline& part : parts)
            std::ranges::transform(part, part.begin(), move);
    };
    moveAll([&](Vec2 point) { return (point - ear) / grain; });
    parts = united(parts);
    moveAll([&](Vec2 point) { return ear + point * grain; });
    return parts;
}

} // namespace patrol
