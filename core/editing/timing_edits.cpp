#include "core/editing/timing_edits.h"

#include "core/model/lookup.h"
#include "core/simulation/routes/schedule.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// To the millisecond, so that sums of tenths stay fit to read.
double tidySeconds(double seconds)
{
    return std::round(seconds * 1000) / 1000;
}

/// Makes the guard start at a waypoint, and go on as one who came there from `previous`.
void startAt(Guard& guard, const Route& route, std::size_t waypoint, std::size_t previous)
{
    guard.start = static_cast<int>(waypoint);
    if (route.mode == RouteMode::PingPong) {
        const bool isEnd = waypoint == 0 || waypoint + 1 == route.points.size();
        guard.reverse = !isEnd && previous > waypoint;
    }
}

std::vector<std::size_t> walkersOf(const Level& level, const Route& route)
{
    std::vector<std::size_t> walkers;
    for (std::size_t index = 0; index < level.guards.size(); ++index) {
        if (level.guards[index].route == route.name)
            walkers.push_back(index);
    }
    return walkers;
}

/// What the guard's lap takes, up to a whole tenth of a second, or the route's lap time if it keeps to that.
std::optional<double> lapToSet(const Stage& stage, const Route& route, std::size_t guard, const Progress& progress)
{
    const std::optional<double> lap = scheduleOf(stage, guard, progress).lapSeconds;
    if (!lap)
        return std::nullopt;
    return route.lap && std::abs(*lap - *route.lap) <= stage.toSeconds(2) ? *route.lap
                                                                          : std::ceil(*lap * 10 - 1e-6) / 10;
}

/// Puts the guard `lag` seconds behind one who makes these visits in a lap, with as short a delay as will do.
void follow(Guard& guard, const Route& route, const std::vector<Visit>& lead, double lag, double tickSeconds)
{
    // A guard "arrives" where it starts in the first tick after its delay.
    const auto delayFor = [&](const Visit& visit) {
        return std::max(std::fmod(visit.arrival + lag - tickSeconds / 2, *route.lap) - tickSeconds / 2, 0.0);
    };
    const auto first = std::ranges::min_element(lead, {}, delayFor);
    guard.position.reset();
    guard.heading.reset();
    guard.delay = tidySeconds(delayFor(*first));
    startAt(guard, route, first->waypoint, std::prev(first == lead.begin() ? lead.end() : first)->waypoint);
}

} // namespace

void shiftTiming(Level& level, EntityId guardId, double seconds, const Itinerary& itinerary)
{
    Guard* guard = findById(level.guards, guardId);
    if (!guard)
        return;
    const double delay = guard->delay + seconds;
    guard->delay = tidySeconds(std::max(delay, 0.0));
    const Route* route = findByName(level.routes, guard->route);
    if (delay >= 0 || guard->position || !route || !arrivalsPerLap(*route))
        return;

    const std::vector<Arrival>& arrivals = itinerary.arrivals();
    for (std::size_t arrival = 1; arrival < arrivals.size(); ++arrival) {
        if (arrivals[arrival].waypoint >= route->points.size())
            return;
        const double spare = static_cast<double>(arrivals[arrival].tick - 1) / level.tickRate + seconds;
        if (spare >= 0 || arrival + 1 == arrivals.size()) {
            startAt(*guard, *route, arrivals[arrival].waypoint, arrivals[arrival - 1].waypoint);
            guard->delay = tidySeconds(std::max(spare, 0.0));
            return;
        }
    }
}

void lengthenWait(Wait& wait, double seconds)
{
    seconds = std::max(seconds, -wait.least);
    wait = {tidySeconds(wait.least + seconds), tidySeconds(wait.most + seconds)};
}

std::vector<std::optional<double>> measureLaps(const Stage& stage, const std::vector<EntityId>& routes,
                                               const Progress& progress)
{
    std::vector<std::optional<double>> laps;
    for (const EntityId id : routes) {
        progress.throwIfCancelled();
        const Route* route = findById(stage.level().routes, id);
        const std::vector<std::size_t> walkers = route ? walkersOf(stage.level(), *route) : std::vector<std::size_t>();
        laps.push_back(walkers.empty() ? std::nullopt : scheduleOf(stage, walkers.front(), progress).lapSeconds);
    }
    return laps;
}

std::optional<double> commonLap(const Stage& stage, const std::set<EntityId>& routes, const Progress& progress)
{
    std::optional<double> longest;
    for (const Route& route : stage.level().routes) {
        if (!routes.contains(route.id))
            continue;
        if (!arrivalsPerLap(route))
            return std::nullopt;
        for (const std::size_t guard : walkersOf(stage.level(), route)) {
            progress.throwIfCancelled();
            longest = std::max(longest, lapToSet(stage, route, guard, progress));
        }
    }
    return longest;
}

void EvenSpacing::applyTo(Level& level) const
{
    if (Route* found = findById(level.routes, route))
        found->lap = lap;
    for (const Guard& guard : guards) {
        if (Guard* found = findById(level.guards, guard.id))
            *found = guard;
    }
}

std::optional<EvenSpacing> spaceEvenly(const Stage& stage, EntityId routeId, const Progress& progress)
{
    const Route* untimed = findById(stage.level().routes, routeId);
    if (!untimed || !arrivalsPerLap(*untimed))
        return std::nullopt;
    const std::vector<std::size_t> walkers = walkersOf(stage.level(), *untimed);
    const auto lap = walkers.empty() ? std::nullopt : lapToSet(stage, *untimed, walkers.front(), progress);
    if (!lap)
        return std::nullopt;
    EvenSpacing spacing{routeId, *lap, {}};
    auto level = std::make_shared<Level>(stage.level());
    spacing.applyTo(*level);
    const Stage timed(level, stage.sharedTerrain());

    const Route& route = *findById(level->routes, routeId);
    std::vector<Visit> lead = scheduleOf(timed, walkers.front(), progress).visits;
    if (lead.size() < *arrivalsPerLap(route))
        return std::nullopt;
    lead.resize(*arrivalsPerLap(route));
    for (std::size_t place = 1; place < walkers.size(); ++place) {
        Guard& guard = spacing.guards.emplace_back(level->guards[walkers[place]]);
        guard.reverse = level->guards[walkers.front()].reverse;
        const double lag = *lap * static_cast<double>(place) / static_cast<double>(walkers.size());
        follow(guard, route, lead, lag, stage.toSeconds(1));
    }
    return spacing;
}

} // namespace patrol
