#include "core/analysis/checks/rules.h"

#include "core/base/text.h"
#include "core/model/lookup.h"
#include "core/simulation/routes/itinerary.h"
#include "core/simulation/routes/schedule.h"

#include <algorithm>
#include <set>

namespace patrol {

namespace {

/// A guard who has stood at a meeting for the whole second half of the run.
struct StoodUp {
    const Guard* guard = nullptr;
    const Route* route = nullptr;
    RouteInterval wait;

    const std::string& meeting() const { return route->points[wait.waypoint].meet; }
};

std::vector<GuardIndex> guardsWhoMeet(const Level& level)
{
    std::set<std::string_view> routes;
    for (const Route& route : level.routes) {
        if (hasMeeting(route))
            routes.insert(route.name);
    }
    std::vector<GuardIndex> guards;
    for (GuardIndex guard = 0; guard < level.guards.size(); ++guard) {
        if (routes.contains(level.guards[guard].route))
            guards.push_back(guard);
    }
    return guards;
}

std::vector<StoodUp> findStoodUp(const Inspection& inspection, const std::vector<GuardIndex>& guards, Tick ticks)
{
    World world = rehearsalOf(*inspection.stage, guards);
    const std::vector<Guard>& rehearsed = world.stage().level().guards;
    std::vector<Itinerary> itineraries(rehearsed.begin(), rehearsed.end());
    while (world.tick() < ticks) {
        inspection.progress.throwIfCancelled();
        world.step();
        for (std::size_t index = 0; index < guards.size(); ++index)
            itineraries[index].observe(world.guard(index), world.tick());
    }
    std::vector<StoodUp> found;
    for (std::size_t index = 0; index < guards.size(); ++index) {
        const RouteInterval last = itineraries[index].intervals().back();
        const Guard& guard = inspection.level().guards[guards[index]];
        if (last.phase == RoutePhase::Meeting && last.from <= ticks / 2)
            found.push_back({&guard, findByName(inspection.level().routes, guard.route), last});
    }
    return found;
}

bool isExpectedAt(const Route& route, const std::string& meeting)
{
    return std::ranges::count(route.points, meeting, &Waypoint::meet) > 0;
}

/// One whom `waiter` waits for, and who is itself stood up at another meeting.
const StoodUp* holderOf(const StoodUp& waiter, const std::vector<StoodUp>& all)
{
    const auto holder = std::ranges::find_if(all, [&](const StoodUp& other) {
        return other.meeting() != waiter.meeting() && isExpectedAt(*other.route, waiter.meeting());
    });
    return holder == all.end() ? nullptr : &*holder;
}

/// When the last guard joined the circle of waiting, if `waiter` is the first of one in the level's order.
std::optional<Tick> deadlockLedBy(const StoodUp& waiter, const std::vector<StoodUp>& all)
{
    Tick since = waiter.wait.from;
    const StoodUp* next = holderOf(waiter, all);
    for (std::size_t steps = 0; next && next > &waiter && steps < all.size(); ++steps) {
        since = std::max(since, next->wait.from);
        next = holderOf(*next, all);
    }
    return next == &waiter ? std::optional(since) : std::nullopt;
}

Problem meetingProblem(std::string_view rule, Severity severity, const StoodUp& waiter, Tick tick, std::string message)
{
    const auto remove = [id = waiter.route->id, meeting = waiter.meeting()](Level& level) {
        if (Route* route = findById(level.routes, id)) {
            for (Waypoint& waypoint : route->points) {
                if (waypoint.meet == meeting)
                    waypoint.meet.clear();
            }
        }
    };
    return {.rule = rule,
            .severity = severity,
            .culprit = waiter.route->id,
            .subject = waiter.route->name,
            .message = std::move(message),
            .waypoint = waiter.wait.waypoint,
            .place = waiter.route->points[waiter.wait.waypoint].at,
            .tick = tick,
            .fix = Fix{localise("Take {0} out of {1}", waiter.route->name, waiter.meeting()), remove}};
}

} // namespace

Problems checkMeetingDeadlock(const Inspection& inspection)
{
    const std::vector<GuardIndex> guards = guardsWhoMeet(inspection.level());
    if (guards.size() < 2)
        return {};
    // Meetings may be minutes apart, and a few guards by themselves are quick to run.
    const double seconds = std::max(inspection.assumed.seconds, 600.0);
    const Stage& stage = *inspection.stage;
    const std::vector<StoodUp> stoodUp = findStoodUp(inspection, guards, stage.toTicks(seconds));

    Problems problems;
    for (const StoodUp& waiter : stoodUp) {
        const StoodUp* holder = holderOf(waiter, stoodUp);
        if (const std::optional<Tick> since = deadlockLedBy(waiter, stoodUp)) {
            problems.push_back(meetingProblem(
                "meeting-deadlock", Severity::Error, waiter, *since,
                localise(
                    "From {0:.1f} s, {1} waits at {2} for {3}, who waits at {4}. They wait for each other for ever.",
                    stage.toSeconds(*since), waiter.guard->name, waiter.meeting(), holder->guard->name,
                    holder->meeting())));
        } else if (!holder) {
            problems.push_back(meetingProblem(
                "meeting-missed", Severity::Warning, waiter, waiter.wait.from,
                localise("From {0:.1f} s, {1} waits at {2} for a guard who has still not come at {3:.0f} s.",
                         stage.toSeconds(waiter.wait.from), waiter.guard->name, waiter.meeting(), seconds)));
        }
    }
    return problems;
}

} // namespace patrol
