#pragma once

#include "core/simulation/world.h"

#include <vector>

namespace patrol {

/// The ticks in which a guard does one thing on its route. It lasts until the next one's `from`.
struct RouteInterval {
    Tick from = 0;
    RoutePhase phase = RoutePhase::OffRoute;
    std::uint32_t waypoint = 0; ///< The one that it walks to or stands at.
};

struct Arrival {
    Tick tick = 0;
    std::uint32_t waypoint = 0;
};

/// One guard's legs and waits, as they were observed in a run.
class Itinerary {
public:
    Itinerary() = default;
    /// At tick 0.
    explicit Itinerary(const Guard& guard);

    const std::vector<RouteInterval>& intervals() const { return m_intervals; }
    /// The first is at the waypoint that it starts on.
    const std::vector<Arrival>& arrivals() const { return m_arrivals; }

    /// Call it after every tick. Returns whether a new interval began.
    bool observe(const GuardView& guard, Tick tick);
    void forgetAfter(Tick tick);

private:
    std::vector<RouteInterval> m_intervals;
    std::vector<Arrival> m_arrivals;
};

/// How many arrivals make a lap. Nothing unless the route repeats itself: a loop or a to-and-fro with no branches.
std::optional<std::size_t> arrivalsPerLap(const Route& route);
bool hasMeeting(const Route& route);

} // namespace patrol
