#include "core/design/route_shapes.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <set>

namespace patrol {
namespace {

/// Walks along lanes, from station to station.
class LaneWalk {
public:
    LaneWalk(const LaneMap& map, const Site& site, std::size_t lane, std::size_t station)
        : m_map(map), m_site(site), m_lane(&map.lanes[lane]), m_station(station), m_corners{m_lane->placeOf(station)}
    {
    }

    int crossingLane() const { return m_lane->stations[m_station].crossingLane; }

    bool goTo(std::size_t station)
    {
        const double leg = distance(m_corners.back(), m_lane->placeOf(station));
        if (leg < 1.3 * m_site.standoff)
            return false;
        const double merit = m_lane->meritBetween(m_station, station);
        m_meritSum += merit * leg;
        m_leastMerit = std::min(m_leastMerit, merit);
        m_shortestLeg = std::min(m_shortestLeg, leg);
        m_station = station;
        m_corners.push_back(m_lane->placeOf(station));
        return true;
    }

    bool goAnywhere(Random& random)
    {
        constexpr int furthest = 9;
        const int here = static_cast<int>(m_station);
        const int last = static_cast<int>(m_lane->stations.size()) - 1;
        return goTo(
            static_cast<std::size_t>(random.integer(std::max(0, here - furthest), std::min(last, here + furthest))));
    }

    bool goToLane(int lane)
    {
        const auto found = std::ranges::find(m_lane->stations, lane, &Lane::Station::crossingLane);
        return lane >= 0 && found != m_lane->stations.end() &&
               goTo(static_cast<std::size_t>(found - m_lane->stations.begin()));
    }

    bool turn()
    {
        const Lane::Station station = m_lane->stations[m_station];
        if (station.crossingLane < 0)
            return false;
        m_lane = &m_map.lanes[static_cast<std::size_t>(station.crossingLane)];
        m_station = station.crossingStation;
        return true;
    }

    RouteShape shape() const
    {
        RouteShape shape{m_corners, m_corners.front() == m_corners.back()};
        // Every leg should have its reason, and a short one looks like a slip of the mouse.
        shape.merit = 0.7 * m_meritSum / polylineLength(m_corners) + 0.3 * m_leastMerit -
                      0.5 * std::max(0.0, 1 - m_shortestLeg / (0.6 * m_site.scale));
        // A guard who walks some way is patrolling, and one who takes three steps is fidgeting.
        shape.merit += 0.6 * std::min(1.0, polylineLength(m_corners) / (1.6 * m_site.scale)) - 0.4;
        if (shape.isLoop)
            shape.corners.pop_back();
        shape.merit += shape.isLoop ? loopMerit() : -0.1 * (static_cast<double>(m_corners.size()) - 2);
        return shape;
    }

private:
    /// A loop should go round something, or round a whole room.
    double loopMerit() const
    {
        if (!m_site.passes(m_corners[0], m_corners[2]) && !m_site.passes(m_corners[1], m_corners[3]))
            return 0.3;
        return m_shortestLeg < 0.8 * m_site.scale ? -0.5 : 0;
    }

    const LaneMap& m_map;
    const Site& m_site;
    const Lane* m_lane;
    std::size_t m_station;
    std::vector<Vec2> m_corners;
    double m_meritSum = 0;
    double m_leastMerit = 1;
    double m_shortestLeg = std::numeric_limits<double>::infinity();
};

std::optional<RouteShape> wander(const LaneMap& map, const Site& site, std::size_t lane, std::size_t station,
                                 Random& random)
{
    LaneWalk walk(map, site, lane, station);
    const int closingLane = walk.crossingLane();
    const int kind = random.integer(0, 7);
    bool isWalked = walk.goAnywhere(random);
    if (kind >= 2)
        isWalked = isWalked && walk.turn() && walk.goAnywhere(random);
    if (kind == 4)
        isWalked = isWalked && walk.turn() && walk.goAnywhere(random);
    if (kind > 4)
        isWalked = isWalked && walk.turn() && walk.goToLane(closingLane) && walk.turn() &&
                   walk.goToLane(static_cast<int>(lane));
    return isWalked ? std::optional(walk.shape()) : std::nullopt;
}

} // namespace

double RouteShape::lapLength() const
{
    const double open = polylineLength(corners);
    return open + (isLoop ? distance(corners.back(), corners.front()) : open);
}

std::vector<RouteShape> sampleRouteShapes(const LaneMap& map, const Site& site, double longestLap, Random& random)
{
    constexpr std::size_t walksInAll = 60'000;
    std::size_t stations = 0;
    for (const Lane& lane : map.lanes)
        stations += lane.stations.size();

    std::vector<RouteShape> shapes;
    std::set<std::vector<std::pair<double, double>>> known;
    const auto isNew = [&](const RouteShape& shape) {
        std::vector<std::pair<double, double>> key{{shape.isLoop, 0}};
        for (const Vec2 corner : shape.corners)
            key.emplace_back(corner.x, corner.y);
        std::sort(key.begin() + 1, key.end());
        return known.insert(std::move(key)).second;
    };
    for (std::size_t lane = 0; lane < map.lanes.size(); ++lane) {
        for (std::size_t station = 0; station < map.lanes[lane].stations.size(); ++station) {
            for (std::size_t walk = 0; walk < std::clamp<std::size_t>(walksInAll / stations, 4, 200); ++walk) {
                const auto shape = wander(map, site, lane, station, random);
                if (shape && shape->lapLength() <= longestLap && isNew(*shape))
                    shapes.push_back(*shape);
            }
        }
    }
    return shapes;
}

} // namespace patrol
