#include "core/simulation/guards/guard_actions.h"

#include "core/geometry/angle.h"

namespace patrol {

namespace {

/// The end of the line from `from` to `to`, or the point just short of the first wall on it.
Vec2 shortOfWalls(Vec2 from, Vec2 to, const WalkableArea& area)
{
    to = area.bounds().clamped(to);
    const auto hit = area.open() ? std::nullopt : area.walls().raycast(from, to);
    return hit ? hit->point + truncated(from - hit->point, area.radius()) : to;
}

void headFor(GuardState& guard, Vec2 goal, Ending ending, PathQuality quality = PathQuality::Shortest)
{
    guard.walker.pathFollower.leadTo(goal, guard.walker.position, guard.plan->locomotion, quality);
    guard.walker.walk(guard.plan->locomotion, guard.pace(), ending);
}

bool atEndOfPath(const GuardState& guard)
{
    const Walker& walker = guard.walker;
    const Locomotion& locomotion = guard.plan->locomotion;
    // Where others already stand, it can get no nearer.
    constexpr double crowdRadii = 6;
    if (guard.jostled && walker.pathFollower.endsWithin(crowdRadii * locomotion.area.radius(), walker.position))
        return true;
    return locomotion.steered ? walker.pathFollower.endsWithin(locomotion.reach, walker.position)
                              : walker.pathFollower.endsAt(walker.position);
}

/// Toward the last known position; none if there is none, or the guard stands on it.
std::optional<Vec2> bearingOfLastKnown(const GuardState& guard)
{
    if (!guard.lastKnown || distanceSquared(guard.walker.position, *guard.lastKnown) < 1e-18)
        return std::nullopt;
    return normalised(*guard.lastKnown - guard.walker.position);
}

/// At an even rate: from the centre to one side, across to the other, and back.
void sweep(GuardState& guard)
{
    const TickCount period = guard.state->period;
    const double phase = static_cast<double>(++guard.actionTicks % period) / period;
    const double swing = std::abs(2 - 4 * (phase < 0.25 ? phase + 0.75 : phase - 0.25)) - 1;
    guard.walker.stand(guard.plan->locomotion);
    guard.walker.turnToward(rotated(guard.sweepCentre, directionOf(swing * guard.state->arc / 2)),
                            guard.plan->locomotion);
}

void watch(GuardState& guard)
{
    guard.walker.stand(guard.plan->locomotion);
    if (const auto bearing = bearingOfLastKnown(guard))
        guard.walker.turnToward(*bearing, guard.plan->locomotion);
}

void closeIn(GuardState& guard, const Body* seenPlayer, PathQuality quality)
{
    if (!guard.lastKnown) {
        guard.walker.stand(guard.plan->locomotion);
        return;
    }
    Vec2 goal = *guard.lastKnown;
    if (seenPlayer && guard.state->action == Action::Pursue) {
        const Vec2 predicted = predictedPlace(*seenPlayer, guard.walker.position, guard.pace());
        goal = shortOfWalls(goal, predicted, guard.plan->locomotion.area);
    }
    headFor(guard, goal, seenPlayer ? Ending::PassThrough : Ending::Halt, quality);
}

Vec2 placeToSearch(GuardState& guard)
{
    const Locomotion& locomotion = guard.plan->locomotion;
    const double range =
        std::max({guard.state->sensors[0].cone.range / 2, 4 * locomotion.area.radius(), 4 * locomotion.reach});
    const auto placeNear = [&](Vec2 centre) {
        const Vec2 direction = directionOf(guard.random.between(0, 360));
        const Vec2 place = centre + direction * guard.random.between(range / 2, range);
        return locomotion.area.standingPlace(shortOfWalls(centre, place, locomotion.area));
    };
    const Vec2 here = guard.walker.position;
    const Vec2 place = placeNear(guard.lastKnown.value_or(guard.post));
    return locomotion.area.connected(here, place) ? place : placeNear(here);
}

/// Walks to one place after another, and pauses at each.
void searchAbout(GuardState& guard)
{
    constexpr double pauseSeconds = 0.4;
    Walker& walker = guard.walker;
    const Locomotion& locomotion = guard.plan->locomotion;
    if (guard.actionTicks > 0) {
        --guard.actionTicks;
        walker.stand(locomotion);
        return;
    }
    headFor(guard, walker.pathFollower.isSet() ? walker.pathFollower.goal() : placeToSearch(guard), Ending::Halt);
    if (atEndOfPath(guard)) {
        walker.pathFollower.clear();
        guard.actionTicks = tickCountIn(pauseSeconds, locomotion.tickRate);
    }
}

/// Of a fan of runs, the end that lies furthest from the threat. In the open that is straight away from it.
Vec2 refugeFrom(Vec2 threat, const GuardState& guard)
{
    constexpr double runSeconds = 1.5;
    const Vec2 here = guard.walker.position;
    const Vec2 run = -bearingOfLastKnown(guard).value_or(-guard.walker.facing) * (guard.pace() * runSeconds);
    Vec2 best = here;
    for (const double degrees : {0, 30, -30, 60, -60, 90, -90, 120, -120}) {
        const Vec2 end = shortOfWalls(here, here + rotated(run, directionOf(degrees)), guard.plan->locomotion.area);
        if (distanceSquared(threat, end) > distanceSquared(threat, best))
            best = end;
    }
    return best;
}

void runAway(GuardState& guard)
{
    Walker& walker = guard.walker;
    if (!guard.lastKnown) {
        walker.stand(guard.plan->locomotion);
        return;
    }
    const bool thinksAgain = guard.actionTicks++ % (guard.plan->locomotion.searchInterval + 1) == 0;
    headFor(guard, thinksAgain ? refugeFrom(*guard.lastKnown, guard) : walker.pathFollower.goal(), Ending::Halt);
}

} // namespace

void beginAction(GuardState& guard, Action previous)
{
    Walker& walker = guard.walker;
    const Action action = guard.state->action;
    guard.actionTicks = 0;
    if (action == Action::Patrol && previous == Action::Patrol)
        return;
    walker.pathFollower.clear();
    if (action == Action::Patrol) {
        guard.routeFollower.resume(walker, guard.plan->locomotion);
        guard.lapClock.disturb();
    } else if (guard.plan->leashed && !guard.leftRoundAt) {
        guard.leftRoundAt = guard.routeFollower.route() ? walker.position : guard.post;
    }
    // A camera goes back to its own arc, wherever it last watched the player.
    const bool atPost =
        !guard.routeFollower.route() && distance(walker.position, guard.post) < guard.plan->locomotion.reach;
    guard.sweepCentre = atPost ? guard.postFacing : walker.facing;
}

void performOffRoute(GuardState& guard, const Body* seenPlayer, PathQuality quality)
{
    switch (guard.state->action) {
    case Action::Patrol:
        return guard.walker.settle(guard.plan->locomotion, guard.pace(), guard.post, guard.postFacing);
    case Action::Stand:
        return guard.walker.stand(guard.plan->locomotion);
    case Action::Sweep:
        return sweep(guard);
    case Action::Watch:
        return watch(guard);
    case Action::Seek:
    case Action::Pursue:
    case Action::Investigate:
        return closeIn(guard, seenPlayer, quality);
    case Action::Search:
        return searchAbout(guard);
    case Action::Flee:
        return runAway(guard);
    }
}

void followRoute(GuardState& guard, Tick now)
{
    RouteFollower& follower = guard.routeFollower;
    const Locomotion& locomotion = guard.plan->locomotion;
    const double speed =
        guard.keepsLap ? guard.lapClock.speedAt(now, follower, guard.walker, locomotion) : guard.pace();
    follower.step(guard.walker, locomotion, speed, guard.random);
    if (follower.held() && follower.meeting().empty())
        releaseAtWaypoint(guard, now);
}

void releaseAtWaypoint(GuardState& guard, Tick now)
{
    RouteFollower& follower = guard.routeFollower;
    const TickCount wait = guard.keepsLap ? guard.lapClock.waitAt(now, follower) : follower.waitLeft();
    follower.release(wait, guard.walker, guard.plan->locomotion, guard.random);
}

bool isBlocked(const GuardState& guard)
{
    if (!guard.lastKnown)
        return false;
    const Locomotion& locomotion = guard.plan->locomotion;
    const WalkableArea& area = locomotion.area;
    const PathFollower& path = guard.walker.pathFollower;
    const Vec2 here = guard.walker.position;
    const auto outOfReach = [&](Vec2 from, Vec2 place) {
        return distance(from, place) >
                   std::max(guard.plan->behaviour.catchDistance, 1.5 * area.radius() + locomotion.reach) ||
               area.walls().separates(from, place);
    };
    if (isClosingIn(guard.state->action) && path.isSet())
        return (atEndOfPath(guard) || path.endsWithin(locomotion.reach, here)) && outOfReach(path.aim(), path.goal());
    if (!outOfReach(here, *guard.lastKnown))
        return false;
    const Path way = area.approach(here, area.standingPlace(*guard.lastKnown));
    return way.length < locomotion.reach && outOfReach(way.points.back(), *guard.lastKnown);
}

bool actionDone(const GuardState& guard)
{
    switch (guard.state->action) {
    case Action::Patrol:
        return guard.routeFollower.finished();
    case Action::Sweep:
        return guard.actionTicks >= guard.state->period;
    case Action::Watch: {
        const auto bearing = bearingOfLastKnown(guard);
        return !bearing || dot(*bearing, guard.walker.facing) > 1 - 1e-9;
    }
    case Action::Seek:
    case Action::Pursue:
    case Action::Investigate:
        return !guard.sees &&
               (!guard.lastKnown || (guard.walker.pathFollower.goal() == *guard.lastKnown && atEndOfPath(guard)));
    default:
        return false;
    }
}

} // namespace patrol
