#include "core/navigation/mesh/floor_plan.h"

#include "core/geometry/angle.h"
#include "core/geometry/polygon.h"
#include "core/navigation/mesh/clipping.h"
#include "core/terrain/wall_index.h"

#include <algorithm>

namespace patrol {

namespace {

Outline withoutRepeats(Outline ring)
{
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    return ring;
}

/// A line as a ring of no area.
Outline thereAndBack(const Outline& line)
{
    Outline ring = line;
    ring.insert(ring.end(), line.rbegin(), line.rend());
    return withoutRepeats(std::move(ring));
}

double perimeterOf(const Outline& ring)
{
    return polylineLength(ring) + distance(ring.back(), ring.front());
}

/// Moves rings outward. ClipperOffset will not do: its arcs are chords, which would let a path cut into a corner.
class RingGrower {
public:
    RingGrower(double distance, double degreesPerTangent)
        : m_distance(distance), m_leastCosine(directionOf(degreesPerTangent).x - 1e-6)
    {
    }

    /// The result may cross itself, but it winds only round what is within the distance of the ring, or inside it.
    Outline grown(const Outline& ring) const
    {
        Outline result;
        Vec2 arriving = normalised(ring.front() - ring.back());
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 leaving = normalised(ring[(i + 1) % ring.size()] - ring[i]);
            addJoint(result, ring[i], -perpendicular(arriving), -perpendicular(leaving));
            arriving = leaving;
        }
        return result;
    }

private:
    void addJoint(Outline& result, Vec2 corner, Vec2 before, Vec2 after) const
    {
        constexpr double roundingGrains = 4;
        const bool nearlyStraight = distance(before, after) * m_distance < roundingGrains;
        if (cross(before, after) >= 0 || nearlyStraight)
            addArc(result, corner, before, after);
        else
            result.insert(result.end(), {corner + before * m_distance, corner, corner + after * m_distance});
    }

    void addArc(Outline& result, Vec2 corner, Vec2 first, Vec2 last) const
    {
        const double cosine = dot(first, last);
        if (cosine >= m_leastCosine)
            return result.push_back(corner + (first + last) * (m_distance / (1 + cosine)));
        const Vec2 middle = normalised(perpendicular(first - last));
        addArc(result, corner, first, middle);
        addArc(result, corner, middle, last);
    }

    double m_distance;
    double m_leastCosine;
};

/// Rings that turn the positive way round what they hold, and that together cover the wall.
std::vector<Outline> ringsOf(const Wall& wall, double grain)
{
    Outline points;
    for (const Vec2 point : wall.points)
        points.push_back(roundedToGrain(point / grain));
    if (!wall.closed)
        return {thereAndBack(points)};

    points = withoutRepeats(std::move(points));
    std::vector<Outline> rings = simplified(points);

    // Clipper drops spikes and slivers of no area, but they are walls too.
    if (rings.size() != 1 || std::abs(perimeterOf(points) - perimeterOf(rings.front())) > 1) {
        points.push_back(points.front());
        rings.push_back(thereAndBack(points));
    }
    return rings;
}

} // namespace

std::vector<Outline> floorPlan(std::span<const Wall> walls, const Rect& bounds, const Clearance& clearance,
                               double grain)
{
    constexpr double widerThanAnyLevel = 0x1p44;
    const RingGrower grower(std::min(clearance.distance / grain, widerThanAnyLevel), clearance.degreesPerTangent);
    const Rect inReach = bounds.grown(2 * clearance.distance);

    std::vector<Outline> obstacles;
    for (const Wall& wall : walls) {
        if (!blocks(wall, Blocks::Movement) || wall.points.empty() || !inReach.intersects(Rect::around(wall.points)))
            continue;
        for (const Outline& ring : ringsOf(wall, grain)) {
            if (ring.size() > 1)
                obstacles.push_back(grower.grown(ring));
        }
    }
    return subtracted(Rect::spanning(roundedToGrain(bounds.least() / grain), roundedToGrain(bounds.greatest() / grain)),
                      obstacles);
}

} // namespace patrol
