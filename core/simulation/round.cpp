#include "core/simulation/round.h"

namespace patrol {

namespace {

/// Whether the route is so small that a walker who came within reach of one stop would be at the next as well.
bool isCramped(const RoutePlan& route, double reach)
{
    constexpr double mostSpanInReaches = 2.5;
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
        if (distance(route.stop(0).place, route.stop(stop).place) >= mostSpanInReaches * reach)
            return false;
    }
    return route.size() > 1;
}

} // namespace

bool Round::finished() const
{
    return m_phase == Phase::Staying && m_waitLeft == 0 && m_route->mode() == RouteMode::Once;
}

void Round::resume(const Walker& walker, const Gait& gait)
{
    if (m_route && (m_phase == Phase::Walking || distance(walker.position, target().place) >= gait.reach)) {
        m_phase = Phase::SettingOut;
        m_waitLeft = 0;
    }
}

/// Returns false if the tick went on waiting.
bool Round::prepareToWalk(Walker& walker, const Gait& gait, double speed, Random& random)
{
    const Stop& stop = target();
    if (m_phase == Phase::SettingOut) {
        walker.course.clear();
        walker.course.leadTo(stop.place, walker.position, gait);
        beginLeg();
        return true;
    }
    if (m_waitLeft > 0)
        --m_waitLeft;
    if (m_phase == Phase::Staying) {
        walker.settle(gait, speed * stop.speed, stop.place, stop.look);
        return false;
    }
    walker.stand(gait);
    if (stop.look)
        walker.turnToward(*stop.look, gait);
    if (m_waitLeft == 0)
        leave(walker, gait, random);
    return false;
}

void Round::arrive(Walker& walker, const Gait& gait, Random& random)
{
    // There it goes on to the very spot, or it would turn about on every tick.
    if (isCramped(*m_route, gait.reach) && !walker.course.endsAt(walker.position)) {
        m_ending = Ending::Halt;
        return;
    }
    m_waitLeft = tickCountIn(target().drawWait(random), gait.tickRate);
    if (atEnd()) {
        m_phase = Phase::Staying;
    } else if (m_waitLeft > 0) {
        m_phase = Phase::Waiting;
        walker.course.clear();
    } else {
        leave(walker, gait, random);
    }
}

void Round::leave(Walker& walker, const Gait& gait, Random& random)
{
    const std::uint32_t from = m_cursor.index;
    m_cursor.advance(m_route->mode(), m_route->size(), random);
    const Vec2 goal = target().place;
    const Ground& ground = gait.ground;
    beginLeg();
    if (ground.straight(walker.position, goal)) {
        walker.course.goStraight(goal, goal);
        return;
    }

    // The shared leg starts at the stop itself, which the walker has only come near, or could not reach at all.
    const Vec2 start = m_route->stop(from).place;
    if (walker.position != start &&
        (distance(walker.position, start) > gait.reach || !ground.straight(walker.position, start))) {
        walker.course.follow(goal, std::make_shared<const Path>(ground.approach(walker.position, goal)), 1);
        return;
    }
    auto leg = m_route->leg(from, m_cursor.index);
    const std::uint32_t firstCorner = ground.straight(walker.position, leg->points[1]) ? 1 : 0;
    walker.course.follow(goal, std::move(leg), firstCorner);
}

void Round::beginLeg()
{
    m_phase = Phase::Walking;
    m_legSpeed = target().speed;
    m_ending = target().wait.most > 0 || atEnd() ? Ending::Halt : Ending::PassThrough;
}

} // namespace patrol
