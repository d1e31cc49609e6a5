#pragma once

#include "core/base/random.h"
#include "core/model/route.h"
#include "core/simulation/ground.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace patrol {

/// A waypoint made ready to walk to.
struct Stop {
    Vec2 place; ///< The nearest to the waypoint that has room.
    Wait wait;
    std::optional<Vec2> look;
    double speed = 1;

    double drawWait(Random& random) const
    {
        return wait.least < wait.most ? random.between(wait.least, wait.most) : wait.least;
    }
};

/// A route as walkers of one radius take it. Thread-safe.
class RoutePlan {
public:
    RoutePlan(const Route& route, const Ground& ground);

    RouteMode mode() const { return m_mode; }
    std::size_t size() const { return m_stops.size(); }
    const Stop& stop(std::size_t index) const { return m_stops[index]; }

    /// The way between two stops. It is found when first wanted, and then shared.
    std::shared_ptr<const Path> leg(std::uint32_t from, std::uint32_t to) const;

private:
    std::vector<Stop> m_stops;
    RouteMode m_mode;
    const Ground& m_ground;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<std::uint32_t, std::uint32_t>, std::shared_ptr<const Path>> m_legs;
};

} // namespace patrol
