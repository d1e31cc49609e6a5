#include "core/simulation/routes/lap_plan.h"

#include "core/geometry/angle.h"
#include "core/simulation/state_archive.h"

namespace patrol {

namespace {

/// A stop, and the leg that leaves it.
struct LapPart {
    double fixedSeconds = 0;
    double length = 0; ///< Divided by the leg's speed factor.
};

/// A direct walker stands while its target is over 45 degrees off its heading.
double secondsToTurn(Vec2 facing, Vec2 direction, const Locomotion& locomotion)
{
    if (locomotion.steered || !locomotion.turn || facing == Vec2{})
        return 0;
    const double degrees = std::abs(angleOf({dot(facing, direction), cross(facing, direction)}));
    return std::max(degrees - 45, 0.0) / std::max(angleOf(*locomotion.turn), 1e-9) * locomotion.dt;
}

/// `heading` is the way that the walker came to the stop, and becomes the way that it comes to the next.
LapPart measureLeg(const RoutePlan& route, std::uint32_t from, std::uint32_t to, Vec2& heading,
                   const Locomotion& locomotion)
{
    const std::vector<Vec2>& looks = route.looksAt(from);
    const std::shared_ptr<const Path> path = route.leg(from, to);
    // It comes only within reach of each end.
    const Vec2 start = path->points[0] - heading * locomotion.reach;
    const double length =
        path->length - distance(path->points[0], path->points[1]) + distance(start, path->points[1]) - locomotion.reach;
    LapPart part{.length = std::max(length, path->length / 2) / std::max(route.stop(to).speed, 1e-9)};

    Vec2 facing = route.stop(from).wait.most > 0 && !looks.empty() ? looks.back() : heading;
    for (std::size_t i = 1; i < path->points.size(); ++i) {
        if (path->points[i] == path->points[i - 1])
            continue;
        heading = normalised(path->points[i] - path->points[i - 1]);
        part.fixedSeconds += secondsToTurn(facing, heading, locomotion);
        facing = heading;
    }
    return part;
}

std::vector<LapPart> measureLap(const RouteFollower& follower, const Locomotion& locomotion)
{
    const RoutePlan& route = *follower.route();
    std::vector<LapPart> parts(route.stopsInLap(follower.cursor()).value());
    Vec2 heading;
    Random unused;
    // Twice round, since the turn at the first stop depends on the last leg.
    for (int pass = route.mode() == RouteMode::Once ? 1 : 0; pass < 2; ++pass) {
        RouteCursor cursor = follower.cursor();
        for (LapPart& part : parts) {
            const std::uint32_t from = cursor.index;
            route.advance(cursor, unused);
            part = cursor.index == from ? LapPart{} : measureLeg(route, from, cursor.index, heading, locomotion);
            const Wait& wait = route.stop(from).wait;
            part.fixedSeconds += tickCountIn((wait.least + wait.most) / 2, locomotion.tickRate) * locomotion.dt;
        }
    }
    return parts;
}

} // namespace

LapPlan::LapPlan(const RouteFollower& follower, Vec2 from, TickCount delay, const Locomotion& locomotion)
{
    const double seconds = follower.route()->lapSeconds().value();
    const std::vector<LapPart> parts = measureLap(follower, locomotion);
    double length = 0;
    for (const LapPart& part : parts) {
        leastSeconds += part.fixedSeconds;
        length += part.length;
    }
    lapTicks = seconds * locomotion.tickRate;
    if (seconds <= leastSeconds || length <= 0)
        return;
    speed = length / (seconds - leastSeconds);

    const WaypointPlan& first = follower.target();
    const double approach = std::max(locomotion.area.approach(from, first.place).length - locomotion.reach, 0.0);
    // The start is a whole tick, so that rounding treats guards alike whatever their delay.
    double tick =
        delay + std::max(1.0, std::ceil(approach / (speed * std::max(first.speed, 1e-9)) * locomotion.tickRate));
    for (const LapPart& part : parts) {
        arrivals.push_back(tick);
        tick += (part.fixedSeconds + part.length / speed) * locomotion.tickRate;
    }
}

Tick LapClock::due() const
{
    // Whole ticks within the lap, so that a lap of whole ticks repeats exactly.
    return ticksIn(m_plan->arrivals[m_stop], 1) + ticksIn(static_cast<double>(m_lap) * m_plan->lapTicks, 1);
}

void LapClock::transfer(StateArchive& archive)
{
    archive(m_cursor.index, m_cursor.backward, m_stop, m_catchingUp, m_lap);
    archive.require(m_stop < m_plan->arrivals.size());
}

double LapClock::speedAt(Tick now, const RouteFollower& follower, const Walker& walker, const Locomotion& locomotion)
{
    if (follower.cursor() != m_cursor) {
        m_cursor = follower.cursor();
        if (++m_stop == m_plan->arrivals.size()) {
            m_stop = 0;
            ++m_lap;
        }
    }
    const double usual = m_plan->speed;
    if (!follower.walking() || !walker.pathFollower.isSet())
        return usual;

    // Laps are all alike, so one who is over half a lap late does better to let the next catch up with it.
    const RoutePlan& route = *follower.route();
    const double lapsLate = static_cast<double>(now - due()) / m_plan->lapTicks;
    if (lapsLate > 0.5 && route.mode() != RouteMode::Once && (m_catchingUp || route.hasMeetings()))
        m_lap += std::llround(lapsLate);

    const double fastest = usual * (m_catchingUp ? 1.5 : 2);
    const Tick ticksLeft = due() - now + 1;
    const double wayLeft = walker.pathFollower.lengthLeft(walker.position) - locomotion.reach * (1 - 1e-6);
    if (ticksLeft <= 0)
        return fastest;
    if (wayLeft <= 0)
        return usual;
    const double needed =
        wayLeft / (static_cast<double>(ticksLeft) * locomotion.dt * std::max(follower.target().speed, 1e-9));
    return std::clamp(needed, usual / 2, fastest);
}

TickCount LapClock::waitAt(Tick now, const RouteFollower& follower)
{
    const Tick early = due() - now;
    const Tick wait = follower.waitLeft() + (early > 0 || m_catchingUp ? early : 0);
    m_catchingUp = m_catchingUp && wait < 0;
    return tickCountIn(static_cast<double>(wait), 1);
}

} // namespace patrol
