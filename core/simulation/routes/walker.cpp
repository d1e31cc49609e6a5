#include "core/simulation/routes/walker.h"

#include "core/geometry/angle.h"
#include "core/simulation/state_archive.h"

#include <utility>

namespace patrol {

namespace {

constexpr double cos45 = std::numbers::sqrt2 / 2 - Walker::negligible;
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

inline Vec2 acceleratedToward(Vec2 desired, Vec2 velocity, const Locomotion& locomotion)
{
    return velocity + truncated((desired - velocity) * locomotion.response, locomotion.acceleration * locomotion.dt);
}

/// A velocity with its speed and direction at hand.
struct Drive {
    Vec2 direction;
    double speed = 0;

    Vec2 velocity() const { return direction * speed; }
};

inline Drive driveToward(const Drive& desired, Vec2 velocity, double topSpeed, const Locomotion& locomotion)
{
    // For most of a leg the walker can simply do as it desires, which saves a square root.
    const double mostChange = locomotion.acceleration * locomotion.dt;
    if (locomotion.response == 1 && distanceSquared(velocity, desired.velocity()) <= mostChange * mostChange)
        return desired;
    const Vec2 reached = acceleratedToward(desired.velocity(), velocity, locomotion);
    const double speed = length(reached);
    return speed > 0 ? Drive{reached / speed, std::min(speed, topSpeed)} : Drive{};
}

} // namespace

void Walker::stand(const Locomotion& locomotion)
{
    if (!locomotion.steered || lengthSquared(velocity) < negligible * negligible) {
        velocity = {};
        return;
    }
    coast(locomotion, acceleratedToward({}, velocity, locomotion));
}

void Walker::settle(const Locomotion& locomotion, double speed, Vec2 place, const std::optional<Vec2>& look)
{
    pathFollower.leadTo(place, position, locomotion);
    if (!pathFollower.endsAt(position)) {
        walk(locomotion, speed, Ending::Halt);
        return;
    }
    velocity = {};
    if (look)
        turnToward(*look, locomotion);
}

void Walker::turnToward(Vec2 direction, const Locomotion& locomotion)
{
    facing = locomotion.turn ? turnedToward(facing, direction, *locomotion.turn) : direction;
}

void Walker::transfer(StateArchive& archive)
{
    archive(position, velocity, facing);
    pathFollower.transfer(archive);
}

// A direct walker never leaves its path, which is clear of walls, so it needs no collision test.
void Walker::stride(const Locomotion& locomotion, double speed)
{
    const Vec2 start = position;
    double left = speed * locomotion.dt;
    bool mayTurn = true;
    while (true) {
        const Vec2 toAim = pathFollower.aim() - position;
        const double gap = length(toAim);
        if (gap > negligible) {
            const Vec2 direction = toAim / gap;
            if (mayTurn)
                turnToward(direction, locomotion);
            mayTurn = !locomotion.turn;
            if (dot(facing, direction) < cos45)
                break;
            if (gap > left) {
                position += direction * left;
                break;
            }
            left -= gap;
        }
        position = pathFollower.aim();
        if (pathFollower.onLastStretch())
            break;
        pathFollower.turnCorner();
    }
    velocity = (position - start) * locomotion.tickRate;
}

void Walker::steer(const Locomotion& locomotion, double speed, Ending ending)
{
    if (!pathFollower.onLastStretch())
        pathFollower.cutCorners(position, locomotion.area);
    const bool halts = ending == Ending::Halt && pathFollower.onLastStretch();
    const Vec2 toAim = pathFollower.aim() - position;
    const double gap = length(toAim);

    double pace = corneringSpeed(velocity, toAim, speed, locomotion.acceleration);
    if (pace < speed && passesWithin(locomotion.reach, velocity, toAim))
        pace = speed;
    if (halts)
        pace = std::min(pace, stoppingSpeed(gap, locomotion.acceleration));
    else if (!pathFollower.onLastStretch()) // Or one with little grip would sail past the same doorway for ever.
        pace = std::min(pace, stoppingSpeed(gap + cornerSwing * locomotion.area.radius(), locomotion.acceleration));
    const Drive next = driveToward(gap > negligible ? Drive{toAim / gap, pace} : Drive{}, velocity, speed, locomotion);
    if (next.speed > negligible)
        facing = locomotion.turn ? turnedToward(facing, next.direction, *locomotion.turn) : next.direction;

    // It lands on what it would otherwise step over, or a fast walker would shuttle to and fro across it.
    const bool lands = gap <= next.speed * locomotion.dt + negligible;
    if (lands && !locomotion.area.walls().separates(position, pathFollower.aim())) {
        position = pathFollower.aim();
        velocity = halts ? Vec2{} : next.velocity();
    } else if (!coast(locomotion, next.velocity())) {
        pathFollower.recover(position, locomotion);
    }
}

/// Returns whether the way was clear.
inline bool Walker::coast(const Locomotion& locomotion, Vec2 newVelocity)
{
    velocity = newVelocity;
    const Vec2 wanted = position + newVelocity * locomotion.dt;
    if (!locomotion.area.open() || !locomotion.area.bounds().contains(wanted))
        return slideOn(locomotion);
    position = wanted;
    return true;
}

bool Walker::slideOn(const Locomotion& locomotion)
{
    const Vec2 step = velocity * locomotion.dt;
    const Vec2 start = std::exchange(position, locomotion.area.slide(position, step));
    if (distanceSquared(position, start + step) < negligible * negligible)
        return true;
    velocity = (position - start) * locomotion.tickRate;
    return false;
}

} // namespace patrol
