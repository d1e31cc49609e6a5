#include "core/perception/environment.h"

#include "core/perception/audible_region.h"
#include "core/steering/confinement.h"

namespace patrol {

namespace {

std::optional<SolidIndex> indexOfZones(const Level& level, ZoneKind kind)
{
    std::vector<std::span<const Vec2>> outlines;
    for (const Zone& zone : level.zones) {
        if (zone.kind == kind && zone.points.size() > 2)
            outlines.emplace_back(zone.points);
    }
    if (outlines.empty())
        return std::nullopt;
    constexpr std::size_t rows = 32;
    return SolidIndex(outlines, {level.bounds.y, rows / level.bounds.height, rows});
}

ViewCone glowOf(const Light& light)
{
    return {.eye = light.position, .range = light.radius};
}

} // namespace

Environment::Environment(const Level& level, const Terrain& terrain)
    : m_level(level), m_terrain(terrain), m_doors(level), m_soundPaths(terrain, m_doors),
      m_darkZones(indexOfZones(level, ZoneKind::Dark)), m_coverZones(indexOfZones(level, ZoneKind::Cover)),
      m_noisyZones(indexOfZones(level, ZoneKind::Noisy))
{
}

Fixtures Environment::fixturesAtRest() const
{
    return {OpenDoors(m_level.doors.size(), false), std::vector<bool>(m_level.lights.size(), true)};
}

bool Environment::sees(const Sensor& sensor, Vec2 place, double radius, const Fixtures& fixtures) const
{
    const ViewCone& cone = sensor.cone;
    const double squared = distanceSquared(cone.eye, place);
    if (sensor.nearRange > 0 && squared <= sensor.nearRange * sensor.nearRange &&
        !m_terrain.barriers().separates(cone.eye, place) &&
        !m_doors.separates(cone.eye, place, Blocks::Both, fixtures.doorOpen))
        return true;
    if (cone.range <= 0 || squared > cone.range * cone.range)
        return false;

    bool shows = inView(cone, place, fixtures);
    if (!shows && sensor.body) {
        const Vec2 toEdge = perpendicular(normalised(place - cone.eye)) * radius;
        shows = inView(cone, place + toEdge, fixtures) || inView(cone, place - toEdge, fixtures);
    }
    return shows && !inCover(place) && (squared <= sensor.darkRange * sensor.darkRange || !inDark(place, fixtures));
}

bool Environment::hears(const Sensor& sensor, Vec2 place, Footsteps footsteps, const Fixtures& fixtures) const
{
    const bool audible = footsteps == Footsteps::Loud || (footsteps == Footsteps::Quiet && inNoisyZone(place));
    return audible && carries(place, sensor, sensor.hearingRange, fixtures);
}

bool Environment::hearsNoise(const Sensor& sensor, Vec2 place, double range, const Fixtures& fixtures) const
{
    if (sensor.hearingRange <= 0 || !withinEarshot(sensor.cone.eye, range, place))
        return false;
    // A loudspeaker may be set into a wall.
    const bool goesRound = sensor.hearingWalls == HearingWalls::Around;
    return carries(goesRound ? m_terrain.barriers().nearestFree(place, 0) : place, sensor, range, fixtures);
}

bool Environment::lights(std::size_t light, Vec2 place, const Fixtures& fixtures) const
{
    return fixtures.lightOn[light] && inView(glowOf(m_level.lights[light]), place, fixtures);
}

bool Environment::inDark(Vec2 place, const Fixtures& fixtures) const
{
    if (!inDarkZone(place))
        return false;
    for (std::size_t light = 0; light < m_level.lights.size(); ++light) {
        if (lights(light, place, fixtures))
            return false;
    }
    return true;
}

Vec2 Environment::slide(Vec2 from, Vec2 step, double radius, const Fixtures& fixtures) const
{
    const WallIndex& walls = m_terrain.movementWalls();
    const Rect& bounds = m_terrain.bounds();
    const double reach = 1.01 * (length(step) + radius) + 64 * walls.grain();
    std::vector<Segment> edges = shutEdgesNear(from, reach, Blocks::Movement, fixtures);
    if (edges.empty())
        return slideWithin(walls, bounds, from, step, radius);

    // Sliding along the one and then the other could push the disc through the corner between a wall and a door.
    for (const Segment& edge : walls.edgesNear(Rect::spanning(from, from).grown(reach)))
        edges.push_back(edge);
    std::vector<Wall> lines(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        lines[i].points = {edges[i].from, edges[i].to};
        lines[i].closed = false;
    }
    return slideWithin(WallIndex(lines, Blocks::Movement, bounds), bounds, from, step, radius);
}

Vec2 Environment::landingPlace(Vec2 from, Vec2 target, const Fixtures& fixtures) const
{
    Vec2 end = m_terrain.bounds().clamped(target);
    const Vec2 wanted = target - from;
    if (end != target) {
        end = m_terrain.bounds().clamped(from + wanted * std::min(end.x != target.x ? (end.x - from.x) / wanted.x : 1,
                                                                  end.y != target.y ? (end.y - from.y) / wanted.y : 1));
    }
    // The ray runs a little past the end, so that what is thrown right at a thin wall stays on this side of it.
    const Vec2 rebound = (end - from) / 1024;
    if (const auto hit = m_terrain.barriers().raycast(from, end + rebound))
        end = lerp(hit->point, from, 1.0 / 1024);
    if (const auto hit = m_doors.raycast(from, end + rebound, Blocks::Both, fixtures.doorOpen))
        end = lerp(hit->point, from, 1.0 / 1024);
    return end;
}

std::vector<Vec2> Environment::visibleRegion(const ViewCone& cone, const Fixtures& fixtures,
                                             double degreesPerChord) const
{
    return patrol::visibleRegion(cone, m_terrain.sightWalls(), degreesPerChord,
                                 shutEdgesNear(cone.eye, cone.range, Blocks::Sight, fixtures));
}

std::vector<Vec2> Environment::nearRegion(const Sensor& sensor, const Fixtures& fixtures, double degreesPerChord) const
{
    const ViewCone circle{.eye = sensor.cone.eye, .range = sensor.nearRange};
    return patrol::visibleRegion(circle, m_terrain.barriers(), degreesPerChord,
                                 shutEdgesNear(circle.eye, circle.range, Blocks::Both, fixtures));
}

std::vector<std::vector<Vec2>> Environment::audibleRegion(const Sensor& sensor, const Fixtures& fixtures,
                                                          double degreesPerChord) const
{
    const Vec2 ear = sensor.cone.eye;
    return patrol::audibleRegion(ear, sensor.hearingRange, m_terrain.barriers(), m_terrain.bounds(), degreesPerChord,
                                 shutEdgesNear(ear, sensor.hearingRange, Blocks::Both, fixtures));
}

std::vector<Vec2> Environment::litRegion(std::size_t light, const Fixtures& fixtures, double degreesPerChord) const
{
    if (!fixtures.lightOn[light])
        return {};
    return visibleRegion(glowOf(m_level.lights[light]), fixtures, degreesPerChord);
}

bool Environment::inView(const ViewCone& cone, Vec2 place, const Fixtures& fixtures) const
{
    return patrol::sees(cone, place, m_terrain.sightWalls()) &&
           !m_doors.separates(cone.eye, place, Blocks::Sight, fixtures.doorOpen);
}

bool Environment::carries(Vec2 sound, const Sensor& sensor, double range, const Fixtures& fixtures) const
{
    const Vec2 ear = sensor.cone.eye;
    return withinEarshot(ear, range, sound) &&
           (sensor.hearingWalls == HearingWalls::Ignore || m_soundPaths.carries(sound, ear, range, fixtures.doorOpen));
}

std::vector<Segment> Environment::shutEdgesNear(Vec2 place, double range, Blocks blocked,
                                                const Fixtures& fixtures) const
{
    std::vector<Segment> edges;
    if (m_doors.empty())
        return edges;
    for (const std::uint32_t door : m_doors.shutNear({place, place}, range, blocked, fixtures.doorOpen)) {
        const std::vector<Vec2>& points = m_level.doors[door].points;
        for (std::size_t i = 1; i < points.size(); ++i)
            edges.push_back({points[i - 1], points[i]});
    }
    return edges;
}

} // namespace patrol
