#include "core/simulation/walker.h"

#include "core/geometry/angle.h"

#include <utility>

namespace patrol {

namespace {

/// Anything shorter has no direction worth turning to.
constexpr double negligible = 1e-9;
constexpr double cos45 = std::numbers::sqrt2 / 2 - negligible;

bool passesWithin(double reach, Vec2 velocity, Vec2 toPoint)
{
    const double miss = cross(velocity, toPoint);
    return dot(velocity, toPoint) > 0 && miss * miss < reach * reach * lengthSquared(velocity);
}

} // namespace

void Walker::stand(const Gait& gait)
{
    if (!gait.steered || lengthSquared(velocity) < negligible * negligible) {
        velocity = {};
        return;
    }
    accelerateToward({}, gait);
    coast(gait);
}

void Walker::settle(const Gait& gait, double speed, Vec2 place, const std::optional<Vec2>& look)
{
    course.leadTo(place, position, gait);
    if (!course.endsAt(position)) {
        walk(gait, speed, Ending::Halt);
        return;
    }
    velocity = {};
    if (look)
        turnToward(*look, gait);
}

void Walker::turnToward(Vec2 direction, const Gait& gait)
{
    if (!gait.turn || dot(facing, direction) >= gait.turn->x)
        facing = direction;
    else
        facing =
            normalised(rotated(facing, {gait.turn->x, cross(facing, direction) < 0 ? -gait.turn->y : gait.turn->y}));
}

// A direct walker never leaves its course, which is clear of walls, so it needs no collision test.
void Walker::stride(const Gait& gait, double speed)
{
    const Vec2 start = position;
    double left = speed * gait.dt;
    bool mayTurn = true;
    while (true) {
        const Vec2 toAim = course.aim() - position;
        const double gap = length(toAim);
        if (gap > negligible) {
            const Vec2 direction = toAim / gap;
            if (mayTurn)
                turnToward(direction, gait);
            mayTurn = !gait.turn;
            if (dot(facing, direction) < cos45)
                break;
            if (gap > left) {
                position += direction * left;
                break;
            }
            left -= gap;
        }
        position = course.aim();
        if (course.onLastStretch())
            break;
        course.turnCorner();
    }
    velocity = (position - start) * gait.tickRate;
}

void Walker::steer(const Gait& gait, double speed, Ending ending)
{
    if (!course.onLastStretch())
        course.cutCorners(position, gait.ground);
    const bool halts = ending == Ending::Halt && course.onLastStretch();
    const Vec2 toAim = course.aim() - position;
    const double gap = length(toAim);

    double pace = corneringSpeed(velocity, toAim, speed, gait.acceleration);
    if (pace < speed && passesWithin(gait.reach, velocity, toAim))
        pace = speed;
    if (halts)
        pace = std::min(pace, stoppingSpeed(gap, gait.acceleration));
    accelerateToward(gap > negligible ? toAim * (pace / gap) : Vec2{}, gait);

    const double reached = length(velocity);
    if (reached > negligible) {
        const Vec2 direction = velocity / reached;
        turnToward(direction, gait);
        if (reached > speed)
            velocity = direction * speed;
    }

    // It lands on what it would otherwise step over, or a fast walker would shuttle to and fro across it.
    const bool lands = gap <= std::min(reached, speed) * gait.dt + negligible;
    if (lands && !gait.ground.walls().separates(position, course.aim())) {
        position = course.aim();
        if (halts)
            velocity = {};
    } else if (!coast(gait)) {
        course.recover(position, gait);
    }
}

void Walker::accelerateToward(Vec2 desired, const Gait& gait)
{
    velocity += truncated((desired - velocity) * gait.response, gait.acceleration * gait.dt);
}

/// Returns whether the way was clear.
bool Walker::coast(const Gait& gait)
{
    const Vec2 step = velocity * gait.dt;
    const Vec2 wanted = position + step;
    if (gait.ground.open() && gait.ground.bounds().contains(wanted)) {
        position = wanted;
        return true;
    }
    const Vec2 start = std::exchange(position, gait.ground.slide(position, step));
    if (distanceSquared(position, wanted) < negligible * negligible)
        return true;
    velocity = (position - start) * gait.tickRate;
    return false;
}

} // namespace patrol
