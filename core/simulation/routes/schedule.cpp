#include "core/simulation/routes/schedule.h"

#include "core/simulation/guards/guard_factory.h"
#include "core/simulation/stage_plan.h"
#include "core/simulation/world.h"

#include <set>

namespace patrol {

namespace {

/// The guard first, and then all whom meetings tie it to.
std::vector<GuardIndex> companyOf(const Stage& stage, std::size_t guardIndex)
{
    std::vector<GuardIndex> company{static_cast<GuardIndex>(guardIndex)};
    std::set<GuardIndex> known{company.front()};
    std::vector<Meeting> left = stage.plan().meetings();
    for (std::size_t i = 0; i < company.size(); ++i) {
        for (Meeting& meeting : left) {
            if (!std::ranges::binary_search(meeting.guards, company[i]))
                continue;
            for (const GuardIndex other : std::exchange(meeting.guards, {})) {
                if (known.insert(other).second)
                    company.push_back(other);
            }
        }
    }
    return company;
}

/// Notes the first guard's visits.
class VisitLog {
public:
    VisitLog(World world, const Progress& progress) : m_world(std::move(world)), m_progress(progress) {}

    /// Returns whether there came to be that many.
    bool runTo(std::size_t count)
    {
        constexpr Tick mostTicks = 1'000'000;
        constexpr Tick ticksBetweenChecks = 256;
        while (visits.size() < count && !m_finished && !deadlocked && m_world.tick() < mostTicks) {
            step();
            if (m_world.tick() % ticksBetweenChecks == 0) {
                m_progress.throwIfCancelled();
                deadlocked = allWait();
            }
        }
        return visits.size() >= count;
    }

    std::vector<Visit> visits;
    bool leftRound = false;
    bool deadlocked = false;

private:
    void step()
    {
        m_world.step();
        const GuardView guard = m_world.guard(0);
        const double now = m_world.stage().toSeconds(m_world.tick());
        leftRound = leftRound || guard.routePhase == RoutePhase::OffRoute;
        m_finished = guard.routePhase == RoutePhase::Finished;
        if (guard.waypoint != m_target || m_finished) {
            visits.push_back({m_target, m_arrival.value_or(now), now});
            m_target = guard.waypoint;
            m_arrival.reset();
        } else if (!m_arrival && (guard.routePhase == RoutePhase::Waiting || guard.routePhase == RoutePhase::Meeting)) {
            m_arrival = now;
        }
    }

    /// Whether the first guard is at a meeting, and everyone whom it waits for, however indirectly, is at one too.
    bool allWait() const
    {
        std::set<std::string_view> awaited;
        std::vector<GuardIndex> open{0};
        while (!open.empty()) {
            const GuardIndex index = open.back();
            open.pop_back();
            const GuardView guard = m_world.guard(index);
            if (guard.routePhase == RoutePhase::Finished && index != 0)
                continue;
            if (guard.routePhase != RoutePhase::Meeting)
                return false;
            const StagePlan& plan = m_world.stage().plan();
            const std::string_view name = plan.guardPlan(index).route->meetingAt(guard.waypoint);
            if (awaited.insert(name).second) {
                const Meeting& meeting = *std::ranges::find(plan.meetings(), name, &Meeting::name);
                open.insert(open.end(), meeting.guards.begin(), meeting.guards.end());
            }
        }
        return awaited.size() > 1;
    }

    World m_world;
    const Progress& m_progress;
    std::uint32_t m_target = m_world.guard(0).waypoint;
    std::optional<double> m_arrival;
    bool m_finished = false;
};

/// The first lap starts from rest and perhaps off the route, so it is left out.
void timeLaps(Schedule& schedule, VisitLog& log, std::size_t stops, bool mayVary)
{
    constexpr std::size_t mostLaps = 12;
    std::vector<double> laps;
    while (laps.size() < mostLaps && (laps.empty() || mayVary || log.leftRound) &&
           log.runTo((laps.size() + 2) * stops + 1)) {
        const std::size_t last = log.visits.size() - 1;
        laps.push_back(log.visits[last].departure - log.visits[last - stops].departure);
    }
    if (laps.empty())
        return;
    schedule.lapSeconds = (log.visits[(laps.size() + 1) * stops].departure - log.visits[stops].departure) /
                          static_cast<double>(laps.size());
    schedule.shortestLap = std::ranges::min(laps);
    schedule.longestLap = std::ranges::max(laps);
}

} // namespace

World rehearsalOf(const Stage& stage, std::span<const GuardIndex> company)
{
    const Level& level = stage.level();
    auto cut = std::make_shared<Level>();
    static_cast<LevelSettings&>(*cut) = level;
    cut->walls = level.walls;
    cut->behaviours = level.behaviours;
    std::set<std::string_view> routes;
    for (const GuardIndex guard : company) {
        cut->guards.push_back(level.guards[guard]);
        routes.insert(level.guards[guard].route);
    }
    for (const Route& route : level.routes) {
        if (!routes.contains(route.name))
            continue;
        for (Waypoint& waypoint : cut->routes.emplace_back(route).points)
            waypoint.wait.least = waypoint.wait.most = (waypoint.wait.least + waypoint.wait.most) / 2;
    }
    return {std::make_shared<const Stage>(std::move(cut), stage.sharedTerrain()), level.seed, PlayerPresence::Absent};
}

Schedule scheduleOf(const Stage& stage, std::size_t guardIndex, const Progress& progress)
{
    const GuardState guard = startingGuard(stage, guardIndex, stage.level().seed);
    const RoutePlan* route = guard.routeFollower.route();
    const std::vector<StatePlan>& states = guard.plan->states;
    const auto walks = [&](const StatePlan& state) {
        return state.action == Action::Patrol && (guard.keepsLap || guard.speed * state.speed > 0);
    };
    if (!route || route->size() < 2 || std::ranges::none_of(states, walks))
        return {};

    const std::vector<GuardIndex> company = companyOf(stage, guardIndex);
    const std::optional<std::size_t> stops = route->stopsInLap(guard.routeFollower.cursor());
    VisitLog log(rehearsalOf(stage, company), progress);
    const bool lapped = log.runTo(stops.value_or(route->size()) + 1);
    Schedule schedule{.visits = log.visits};
    if (stops && route->mode() == RouteMode::Once && log.visits.size() == *stops) {
        schedule.lapSeconds = log.visits.back().departure - stage.toSeconds(guard.delayLeft);
        schedule.shortestLap = schedule.longestLap = *schedule.lapSeconds;
    } else if (stops && lapped) {
        timeLaps(schedule, log, *stops,
                 company.size() > 1 || guard.keepsLap || std::ranges::count_if(states, walks) > 1);
    }
    schedule.deadlocked = log.deadlocked;
    if (schedule.deadlocked)
        schedule.lapSeconds.reset();
    return schedule;
}

std::optional<double> lapSeconds(const Stage& stage, std::size_t guardIndex)
{
    return scheduleOf(stage, guardIndex).lapSeconds;
}

std::optional<LapCheck> checkLap(const Stage& stage, std::size_t guardIndex, const Progress& progress)
{
    using enum LapCheck::Verdict;
    const GuardState guard = startingGuard(stage, guardIndex, stage.level().seed);
    const RoutePlan* route = guard.routeFollower.route();
    if (!route || !route->lapSeconds())
        return std::nullopt;
    if (!route->stopsInLap(guard.routeFollower.cursor()))
        return LapCheck{Irregular};

    const double wanted = *route->lapSeconds();
    const LapPlan plan(guard.routeFollower, guard.post, guard.delayLeft, guard.plan->locomotion);
    LapCheck check{wanted <= plan.leastSeconds ? TooShort : Irregular, plan.speed, plan.leastSeconds};
    if (!plan.feasible())
        return check;
    const Schedule schedule = scheduleOf(stage, guardIndex, progress);
    std::optional<double> taken = schedule.lapSeconds;
    if (taken && route->mode() == RouteMode::Once) // Walking to the first waypoint is no part of the lap.
        taken = schedule.visits.back().departure - schedule.visits.front().arrival;
    check.verdict = taken && std::abs(*taken - wanted) <= stage.toSeconds(2) + wanted / 1000 ? Met : Hindered;
    return check;
}

} // namespace patrol
