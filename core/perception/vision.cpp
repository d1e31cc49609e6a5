#include "core/perception/vision.h"

#include "core/geometry/angle.h"
#include "core/perception/horizon.h"
#include "core/terrain/wall_index.h"

#include <array>

namespace patrol {

namespace {

/// Angles nearer than this, in radians or in bearings, differ by rounding alone.
constexpr double hairline = 1e-12;

/// With the eye at the origin, facing along +x.
Vec2 inViewFrame(const ViewCone& cone, Vec2 offset)
{
    return {dot(cone.facing, offset), cross(cone.facing, offset)};
}

/// `rim` is the direction of the cone's side, in the view's frame.
bool withinRim(Vec2 rim, Vec2 local)
{
    const Vec2 folded{local.x, std::abs(local.y)};
    return cross(folded, rim) >= -hairline * (std::abs(folded.x) + folded.y) && (rim.x <= 0 || folded.x >= 0);
}

Rect boxAround(const ViewCone& cone, Vec2 rim)
{
    std::array<Vec2, 7> extremes{rotated(rim, cone.facing),
                                 rotated({rim.x, -rim.y}, cone.facing),
                                 Vec2{1, 0},
                                 Vec2{0, 1},
                                 Vec2{-1, 0},
                                 Vec2{0, -1},
                                 Vec2{}};
    for (Vec2& extreme : extremes)
        extreme = withinRim(rim, inViewFrame(cone, extreme)) ? cone.eye + extreme * cone.range : cone.eye;
    return Rect::around(extremes);
}

/// Draws the region's outline sector by sector.
class RegionTracer {
public:
    RegionTracer(const ViewCone& cone, const WallIndex& walls, double degreesPerChord)
        : m_cone(cone), m_walls(walls), m_rim(directionOf(std::clamp(cone.angle / 2, 0.0, 180.0))),
          m_chordTurn(directionOf(std::clamp(degreesPerChord, 0.01, 90.0))), m_horizon(bearingOf(m_rim))
    {
    }

    std::vector<Vec2> trace(std::span<const Segment> screens)
    {
        constexpr std::size_t usualPoints = 48;
        addWalls(screens);
        m_outline.reserve(usualPoints);
        if (m_cone.angle < 360)
            addPoint({});
        for (const Horizon::Sector& sector : m_horizon.sectors()) {
            if (sector.to - sector.from > hairline)
                addSector(sector);
        }
        return std::move(m_outline);
    }

private:
    void addWalls(std::span<const Segment> screens)
    {
        const double grain = m_walls.grain();
        std::vector<Vec2> endsBesideEye;
        std::vector<Segment> edges = m_walls.edgesNear(boxAround(m_cone, m_rim));
        edges.insert(edges.end(), screens.begin(), screens.end());
        for (const Segment& edge : edges) {
            const Segment local{inViewFrame(m_cone, edge.from - m_cone.eye), inViewFrame(m_cone, edge.to - m_cone.eye)};
            const Vec2 along = local.to - local.from;
            const double aside = cross(local.from, along);
            if (aside * aside > grain * grain * lengthSquared(along))
                addPartInRange(local);
            else if (distanceSquared(local, {}) <= grain * grain)
                endsBesideEye.insert(endsBesideEye.end(), {along, -along});
        }
        for (const Vec2 direction : endsBesideEye)
            m_horizon.divideAt(bearingOf(direction));
        m_eyeOnWall = !endsBesideEye.empty();
    }

    void addPartInRange(const Segment& edge)
    {
        const auto shares = circleCrossings(edge, {}, m_cone.range);
        if (shares && shares->first < 1 && shares->second > 0)
            m_horizon.addWall(shares->first > 0 ? lerp(edge.from, edge.to, shares->first) : edge.from,
                              shares->second < 1 ? lerp(edge.from, edge.to, shares->second) : edge.to);
    }

    void addSector(const Horizon::Sector& sector)
    {
        if (m_eyeOnWall && m_walls.contains(inWorld(farthest(sector, (sector.from + sector.to) / 2) / 2)))
            return addPoint({});
        const Vec2 start = farthest(sector, sector.from);
        addPoint(start);
        if (sector.wall == Vec2{}) {
            double reached = sector.from;
            for (Vec2 point = rotated(start, m_chordTurn);; point = rotated(point, m_chordTurn)) {
                const double bearing = bearingOf(point);
                if (bearing <= reached || bearing >= sector.to - hairline)
                    break;
                reached = bearing;
                addPoint(point);
            }
        }
        addPoint(farthest(sector, sector.to));
    }

    Vec2 farthest(const Horizon::Sector& sector, double bearing) const
    {
        const Vec2 direction = directionAt(bearing);
        return direction / std::max(dot(sector.wall, direction), length(direction) / m_cone.range);
    }

    Vec2 inWorld(Vec2 local) const { return m_cone.eye + rotated(local, m_cone.facing); }

    void addPoint(Vec2 local)
    {
        const Vec2 point = inWorld(local);
        if (m_outline.empty() || m_outline.back() != point)
            m_outline.push_back(point);
    }

    const ViewCone& m_cone;
    const WallIndex& m_walls;
    Vec2 m_rim;
    Vec2 m_chordTurn;
    Horizon m_horizon;
    bool m_eyeOnWall = false;
    std::vector<Vec2> m_outline;
};

} // namespace

bool sees(const ViewCone& cone, Vec2 place, const WallIndex& sightWalls)
{
    const Vec2 offset = place - cone.eye;
    if (lengthSquared(offset) > cone.range * cone.range)
        return false;
    if (cone.angle < 360 && !withinRim(directionOf(cone.angle / 2), inViewFrame(cone, offset)))
        return false;
    return !sightWalls.separates(cone.eye, place);
}

std::vector<Vec2> visibleRegion(const ViewCone& cone, const WallIndex& sightWalls, double degreesPerChord,
                                std::span<const Segment> screens)
{
    if (cone.range <= sightWalls.grain() || cone.facing == Vec2{} || sightWalls.contains(cone.eye))
        return {};
    return RegionTracer(cone, sightWalls, degreesPerChord).trace(screens);
}

} // namespace patrol
