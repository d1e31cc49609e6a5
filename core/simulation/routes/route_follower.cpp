#include "core/simulation/routes/route_follower.h"

#include "core/simulation/state_archive.h"

namespace patrol {

void RouteFollower::step(Walker& walker, const Locomotion& locomotion, double speed, Random& random)
{
    if (m_phase != Phase::Walking && !prepareToWalk(walker, locomotion, speed, random))
        return;
    walker.walk(locomotion, speed * m_legSpeed, m_ending);
    if (walker.pathFollower.endsWithin(locomotion.reach, walker.position))
        arrive(walker, locomotion, random);
}

bool RouteFollower::finished() const
{
    return m_phase == Phase::Staying && m_waitLeft == 0 && m_route->mode() == RouteMode::Once;
}

void RouteFollower::resume(const Walker& walker, const Locomotion& locomotion)
{
    if (m_route && (m_phase == Phase::Walking || distance(walker.position, target().place) >= locomotion.reach)) {
        m_phase = Phase::SettingOut;
        m_waitLeft = 0;
    }
}

void RouteFollower::transfer(StateArchive& archive, const Walker* walker)
{
    archive.upTo(m_phase, Phase::Staying);
    archive.upTo(m_ending, Ending::Halt);
    archive(m_cursor.index, m_cursor.backward, m_legSpeed, m_waitLeft, m_wholeWait);
    archive.require(m_route && m_cursor.index < m_route->size() && m_legSpeed >= 0);
    archive.require(held() || m_waitLeft <= m_wholeWait);
    archive.require(!walker || m_phase != Phase::Walking || walker->pathFollower.isSet());
}

/// Returns false if the tick went on waiting.
bool RouteFollower::prepareToWalk(Walker& walker, const Locomotion& locomotion, double speed, Random& random)
{
    const WaypointPlan& stop = target();
    if (m_phase == Phase::SettingOut) {
        walker.pathFollower.clear();
        walker.pathFollower.leadTo(stop.place, walker.position, locomotion);
        beginLeg();
        return true;
    }
    if (m_waitLeft > 0 && !held())
        --m_waitLeft;
    if (m_phase == Phase::Staying) {
        walker.settle(locomotion, speed * stop.speed, stop.place, look());
        return false;
    }
    walker.stand(locomotion);
    if (const auto direction = look())
        walker.turnToward(*direction, locomotion);
    if (m_waitLeft == 0 && !held())
        leave(walker, locomotion, random);
    return false;
}

std::optional<Vec2> RouteFollower::look() const
{
    const std::vector<Vec2>& looks = m_route->looksAt(m_cursor.index);
    if (looks.empty())
        return std::nullopt;
    if (held())
        return looks.front();
    if (m_waitLeft == 0)
        return looks.back();
    return looks[(m_wholeWait - m_waitLeft - 1) * looks.size() / m_wholeWait];
}

void RouteFollower::arrive(Walker& walker, const Locomotion& locomotion, Random& random)
{
    // There it goes on to the very spot, or it would turn about on every tick.
    if (m_route->isCramped(locomotion.reach) && !walker.pathFollower.endsAt(walker.position)) {
        m_ending = Ending::Halt;
        return;
    }
    m_waitLeft = target().wait.most > 0 ? tickCountIn(target().drawWait(random), locomotion.tickRate) : 0;
    if (m_holds == Holds::Always || meets()) {
        m_phase = Phase::Held;
        walker.pathFollower.clear();
    } else {
        release(m_waitLeft, walker, locomotion, random);
    }
}

void RouteFollower::release(TickCount wait, Walker& walker, const Locomotion& locomotion, Random& random)
{
    m_waitLeft = m_wholeWait = wait;
    if (m_route->endsAt(m_cursor)) {
        m_phase = Phase::Staying;
    } else if (m_waitLeft > 0) {
        m_phase = Phase::Waiting;
        walker.pathFollower.clear();
    } else {
        leave(walker, locomotion, random);
    }
}

void RouteFollower::leave(Walker& walker, const Locomotion& locomotion, Random& random)
{
    const std::uint32_t from = m_cursor.index;
    m_route->advance(m_cursor, random);
    const Vec2 goal = target().place;
    const WalkableArea& area = locomotion.area;
    beginLeg();
    if (area.straight(walker.position, goal)) {
        walker.pathFollower.goStraight(goal, goal);
        return;
    }

    // The shared leg starts at the stop itself, which the walker has only come near, or could not reach at all.
    const Vec2 start = m_route->stop(from).place;
    if (walker.position != start &&
        (distance(walker.position, start) > locomotion.reach || !area.straight(walker.position, start))) {
        walker.pathFollower.follow(goal, std::make_shared<const Path>(area.approach(walker.position, goal)), 1);
        return;
    }
    auto leg = m_route->leg(from, m_cursor.index);
    const std::uint32_t firstCorner = area.straight(walker.position, leg->points[1]) ? 1 : 0;
    walker.pathFollower.follow(goal, std::move(leg), firstCorner);
}

void RouteFollower::beginLeg()
{
    m_phase = Phase::Walking;
    m_legSpeed = target().speed;
    const bool stops = target().wait.most > 0 || meets() || m_route->endsAt(m_cursor);
    m_ending = stops ? Ending::Halt : Ending::PassThrough;
}

} // namespace patrol
