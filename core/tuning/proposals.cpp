#include "core/tuning/proposals.h"

#include "core/geometry/segment.h"
#include "core/model/lookup.h"
#include "core/simulation/routes/schedule.h"
#include "core/tuning/view_depth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace patrol {
namespace {

/// How one parameter is varied.
struct Scale {
    double unit = 1;         ///< A change of size 1.
    double stepsPerOne = 10; ///< Changes are whole steps, so that the numbers stay round.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
};

double sightRangeOf(const Guard& guard, const Level& level)
{
    const Behaviour& behaviour = *findBehaviour(level, guard.behaviour);
    return sensesOf(behaviour, guard, behaviour.states.front()).sight.range;
}

Scale scaleOf(const Parameter& parameter, double value, const Level& level)
{
    using enum Parameter::Field;
    switch (parameter.field) {
    case Delay:
    case Wait:
        return {1, 10, 0, value + 10};
    case Speed:
        return {value / 8, std::pow(10.0, 1 - std::floor(std::log10(value))), value / 2, value * 1.6};
    case Lap:
    case Period:
        return {value / 8, 10, value / 2, value * 2};
    case Heading:
    case Look:
        return {20, 0.2, value - 180, value + 180};
    case Arc:
        return {20, 0.2, 20, 360};
    case X:
    case Y:
        break;
    }
    const double cell = cellSizeFor(level, std::nullopt);
    return {2 * cell, 1 / cell};
}

double stepped(double value, double amount, const Scale& scale)
{
    constexpr double digits = 1e9; // Leaves 0.1 + 0.2 as 0.3.
    return std::round((value + std::round(amount * scale.stepsPerOne) / scale.stepsPerOne) * digits) / digits;
}

double distanceOfRound(const Guard& guard, const Route* route, Vec2 place)
{
    if (!route)
        return distance(*guard.position, place);
    double nearest = distanceSquared(route->points.front().at, place);
    for (std::size_t index = 1; index < route->points.size(); ++index)
        nearest =
            std::min(nearest, distanceSquared(Segment{route->points[index - 1].at, route->points[index].at}, place));
    return std::sqrt(nearest);
}

/// Where the level is hardest, and who makes it so.
struct Trouble {
    std::vector<Vec2> places;
    std::vector<GuardIndex> guards;
    double headStart = 1; ///< Of those guards over the rest.
};

/// A way is made easier only where it is tightest, but it can be made harder anywhere.
Trouble troubleIn(const Rating& rating, TuningDirection direction)
{
    if (rating.reach)
        return {{rating.reach->nearest}, rating.reach->blockers};
    Trouble trouble;
    if (rating.bottleneck)
        trouble = {{rating.bottleneck->place}, rating.bottleneck->guards};
    if (rating.bottleneck && direction == TuningDirection::Easier)
        return trouble;
    trouble.headStart = 0.3;
    constexpr std::size_t everyFewTicks = 15;
    for (std::size_t tick = 0; !rating.ways.empty() && tick < rating.ways.front().way.places.size();
         tick += everyFewTicks)
        trouble.places.push_back(rating.ways.front().way.places[tick]);
    return trouble;
}

struct Lever {
    Parameter parameter;
    double remoteness = 0;
};

std::vector<Lever> leversOf(std::size_t index, const Level& level, const Trouble& trouble, const TuningLimits& limits)
{
    using enum Parameter::Field;
    const Guard& guard = level.guards[index];
    const Route* route = findByName(level.routes, guard.route);
    const double range = std::max(sightRangeOf(guard, level), cellSizeFor(level, std::nullopt));
    const auto rangesFrom = [&](const auto& distanceTo) {
        double nearest = trouble.places.empty() ? 0 : std::numeric_limits<double>::infinity();
        for (const Vec2 place : trouble.places)
            nearest = std::min(nearest, distanceTo(place));
        return nearest / range;
    };
    const bool isBlamed = std::ranges::find(trouble.guards, index) != trouble.guards.end();
    const double remoteness =
        isBlamed ? 0 : trouble.headStart + rangesFrom([&](Vec2 place) { return distanceOfRound(guard, route, place); });

    std::vector<Lever> levers;
    const bool sweeps = sweepOf(guard, level) != nullptr;
    if (route || sweeps)
        levers.push_back({{Delay, index}, remoteness});
    if (!route)
        levers.push_back({{Heading, index}, remoteness});
    if (sweeps)
        levers.push_back({{Arc, index}, remoteness});
    if (sweeps && !limits.keepsLaps)
        levers.push_back({{Period, index}, remoteness});
    if (!route || sweeps)
        return levers;
    if (!limits.keepsLaps && guard.speed > 0 && !(route->lap && route->locked))
        levers.push_back({{route->lap ? Lap : Speed, index}, remoteness});
    const auto isLockedWalker = [&](const Guard& other) { return other.locked && other.route == guard.route; };
    if (route->locked || std::ranges::any_of(level.guards, isLockedWalker)) {
        std::erase_if(levers, [](const Lever& lever) { return lever.parameter.isOfRoute(); });
        return levers;
    }
    for (std::size_t point = 0; point < route->points.size(); ++point) {
        const Waypoint& waypoint = route->points[point];
        const double own = remoteness + rangesFrom([&](Vec2 place) { return distance(waypoint.at, place); }) / 4;
        levers.push_back({{Wait, index, point}, waypoint.wait.most > 0 ? own : own + 0.4});
        for (std::size_t look = 0; look < waypoint.looks.size(); ++look)
            levers.push_back({{Look, index, point, look}, own + 0.2});
        if (limits.movesWaypoints)
            levers.insert(levers.end(), {{{X, index, point}, own + 0.2}, {{Y, index, point}, own + 0.2}});
    }
    return levers;
}

} // namespace

std::vector<Proposal> proposeChanges(const Stage& stage, const Rating& rating, TuningDirection direction,
                                     const TuningLimits& limits, Random& random)
{
    const Level& level = stage.level();
    const Trouble trouble = troubleIn(rating, direction);
    // A change that overshoots is cut down later, so the first to try is not the least.
    // Making a new tightest place takes more than easing the one that there is.
    using SizesAndRanks = std::array<std::pair<double, double>, 5>;
    const auto sizesAndRanks = direction == TuningDirection::Easier
                                   ? SizesAndRanks{{{1.5, 0}, {3, 0.5}, {0.6, 0.9}, {4.5, 1.3}, {8, 1.9}}}
                                   : SizesAndRanks{{{3, 0}, {6, 0.3}, {1.5, 0.8}, {4.5, 1.3}, {9, 1.5}}};
    std::vector<std::pair<double, Proposal>> ranked;
    for (std::size_t guard = limits.firstGuard; guard < level.guards.size(); ++guard) {
        if (level.guards[guard].locked)
            continue;
        for (const Lever& lever : leversOf(guard, level, trouble, limits)) {
            const double from = valueOf(lever.parameter, level);
            const Scale scale = scaleOf(lever.parameter, from, level);
            for (const double sign : {1, -1}) {
                std::vector<double> tried{from};
                for (const auto& [size, rank] : sizesAndRanks) {
                    double to = stepped(from, sign * size * scale.unit, scale);
                    if (scale.least == 0)
                        to = std::max(to, 0.0);
                    if (to < scale.least || to > scale.most || std::ranges::count(tried, to) > 0)
                        continue;
                    tried.push_back(to);
                    const Adjustment change{lever.parameter, from, to};
                    // A player can learn laps that keep in step, so those are the last to be touched.
                    const double loss = breaksStep(change, level) ? 1 : 0;
                    ranked.push_back({lever.remoteness + rank + loss + random.between(0, 0.4),
                                      {change, std::abs(to - from) / scale.unit + 3 * loss}});
                }
            }
        }
    }
    const auto sort = [&] { std::ranges::stable_sort(ranked, {}, &std::pair<double, Proposal>::first); };
    sort();
    // The guards take turns: if the player can go round one of them, nothing done to it makes the level harder.
    const double perTurn = direction == TuningDirection::Harder ? 0.1 : 0.03;
    std::vector<int> turns(level.guards.size());
    for (auto& [rank, proposal] : ranked)
        rank += perTurn * turns[proposal.change.parameter.guard]++;
    sort();
    std::vector<Proposal> proposals;
    for (const auto& [rank, proposal] : ranked)
        proposals.push_back(proposal);
    return proposals;
}

std::optional<Adjustment> partOf(const Adjustment& change, double share, const Level& level)
{
    const double to =
        stepped(change.from, (change.to - change.from) * share, scaleOf(change.parameter, change.from, level));
    const bool isBetween = (to - change.from) * (change.to - to) > 0;
    return isBetween ? std::optional(Adjustment{change.parameter, change.from, to}) : std::nullopt;
}

bool looksNatural(const Adjustment& change, const Stage& before, const Stage& after)
{
    using enum Parameter::Field;
    const Parameter& parameter = change.parameter;
    const Level& level = after.level();
    const Guard& guard = level.guards[parameter.guard];
    const Route* route = findByName(level.routes, guard.route);
    if (parameter.field == Look || parameter.field == Heading) {
        const Vec2 eye = route ? route->points[parameter.waypoint].at : *guard.position;
        const auto depthAt = [&](double heading) { return viewDepth(after, eye, heading, sightRangeOf(guard, level)); };
        return depthAt(change.to) >= std::min(leastViewDepth, depthAt(change.from));
    }
    if (parameter.field == X || parameter.field == Y) {
        const Vec2 from = findByName(before.level().routes, guard.route)->points[parameter.waypoint].at;
        const Vec2 to = route->points[parameter.waypoint].at;
        const double radius = findBehaviour(level, guard.behaviour)->radius;
        if (!level.bounds.contains(to) || !after.terrain().movementWalls().passes(from, to, radius))
            return false;
    }
    if (!parameter.isOfRoute() || !route->lap)
        return true;
    const auto old = checkLap(before, parameter.guard);
    const auto fitted = checkLap(after, parameter.guard);
    return old && fitted && fitted->verdict == old->verdict && fitted->speed <= 1.4 * std::max(old->speed, guard.speed);
}

} // namespace patrol
