#include "core/simulation/walker.h"

#include "core/geometry/angle.h"

#include <utility>

namespace patrol {

namespace {

/// Anything shorter has no direction worth turning to.
constexpr double negligible = 1e-9;
constexpr double cos45 = std::numbers::sqrt2 / 2 - negligible;
/// How far a steered walker lets itself swing past a wall's corner, in radii.
constexpr double cornerSwing = 4;

bool passesWithin(double reach, Vec2 velocity, Vec2 toPoint)
{
    const double miss = cross(velocity, toPoint);
    return dot(velocity, toPoint) > 0 && miss * miss < reach * reach * lengthSquared(velocity);
}

Vec2 turnedToward(Vec2 facing, Vec2 direction, Vec2 mostTurn)
{
    if (dot(facing, direction) >= mostTurn.x)
        return direction;
    return normalised(rotated(facing, {mostTurn.x, cross(facing, direction) < 0 ? -mostTurn.y : mostTurn.y}));
}

inline Vec2 acceleratedToward(Vec2 desired, Vec2 velocity, const Gait& gait)
{
    return velocity + truncated((desired - velocity) * gait.response, gait.acceleration * gait.dt);
}

/// A velocity with its speed and direction at hand.
struct Drive {
    Vec2 direction;
    double speed = 0;

    Vec2 velocity() const { return direction * speed; }
};

inline Drive driveToward(const Drive& desired, Vec2 velocity, double topSpeed, const Gait& gait)
{
    // For most of a leg the walker can simply do as it desires, which saves a square root.
    const double mostChange = gait.acceleration * gait.dt;
    if (gait.response == 1 && distanceSquared(velocity, desired.velocity()) <= mostChange * mostChange)
        return desired;
    const Vec2 reached = acceleratedToward(desired.velocity(), velocity, gait);
    const double speed = length(reached);
    return speed > 0 ? Drive{reached / speed, std::min(speed, topSpeed)} : Drive{};
}

} // namespace

void Walker::stand(const Gait& gait)
{
    if (!gait.steered || lengthSquared(velocity) < negligible * negligible) {
        velocity = {};
        return;
    }
    coast(gait, acceleratedToward({}, velocity, gait));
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
    facing = gait.turn ? turnedToward(facing, direction, *gait.turn) : direction;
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
    else if (!course.onLastStretch()) // Or one with little grip would sail past the same doorway for ever.
        pace = std::min(pace, stoppingSpeed(gap + cornerSwing * gait.ground.radius(), gait.acceleration));
    const Drive next = driveToward(gap > negligible ? Drive{toAim / gap, pace} : Drive{}, velocity, speed, gait);
    if (next.speed > negligible)
        facing = gait.turn ? turnedToward(facing, next.direction, *gait.turn) : next.direction;

    // It lands on what it would otherwise step over, or a fast walker would shuttle to and fro across it.
    const bool lands = gap <= next.speed * gait.dt + negligible;
    if (lands && !gait.ground.walls().separates(position, course.aim())) {
        position = course.aim();
        velocity = halts ? Vec2{} : next.velocity();
    } else if (!coast(gait, next.velocity())) {
        course.recover(position, gait);
    }
}

/// Returns whether the way was clear.
inline bool Walker::coast(const Gait& gait, Vec2 newVelocity)
{
    velocity = newVelocity;
    const Vec2 wanted = position + newVelocity * gait.dt;
    if (!gait.ground.open() || !gait.ground.bounds().contains(wanted))
        return slideOn(gait);
    position = wanted;
    return true;
}

bool Walker::slideOn(const Gait& gait)
{
    const Vec2 step = velocity * gait.dt;
    const Vec2 start = std::exchange(position, gait.ground.slide(position, step));
    if (distanceSquared(position, start + step) < negligible * negligible)
        return true;
    velocity = (position - start) * gait.tickRate;
    return false;
}

} // namespace patrol
