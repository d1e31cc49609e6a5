#include "core/analysis/sneak/solver.h"

#include "core/analysis/sneak/explain.h"
#include "core/analysis/sneak/proof/pauses.h"
#include "core/analysis/sneak/proof/prove.h"
#include "core/analysis/sneak/proof/straighten.h"
#include "core/analysis/sneak/search/lure_search.h"
#include "core/base/text.h"
#include "core/simulation/routes/walkable_area.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

struct LatticeKey {
    TerrainKey terrain;
    double cell = 0;
    double radius = 0;
    Lattice::Ends ends;

    std::size_t hash() const { return terrain.hash(); }
    bool operator==(const LatticeKey&) const = default;
};

Assumptions assumeForSolving(const Stage& stage, const Scope& scope, double clearance)
{
    const Level& level = stage.level();
    if (!level.player || !level.goal)
        throw AnalysisError(localise("To look for a way through, the level needs a player and a goal."));
    const double extent = std::max(level.bounds.width, level.bounds.height);
    if (!(clearance >= 0 && clearance <= std::max(extent, level.player->radius)))
        throw AnalysisError(localise("The clearance must be from 0 to {0}, the level's size.", extent));
    Assumptions assumed = assume(stage, scope);
    assumed.cell = cellSizeFor(level, scope.cell);
    return assumed;
}

std::shared_ptr<const Lattice> latticeFor(const std::shared_ptr<const Stage>& stage, double cell,
                                          const AnalysisCache& cache, const Progress& progress)
{
    const Level& level = stage->level();
    LatticeKey key{TerrainKey(stage->sharedTerrain()),
                   cell,
                   level.player->radius,
                   {level.player->position, {level.goal->position, level.goal->radius}}};
    for (const std::uint32_t item : itemsThatMatter(*stage))
        key.ends.items.push_back({level.items[item].position, level.items[item].radius});
    return cache.obtain(key, [&] {
        return Lattice(CellGrid::lattice(level.bounds, cell), *stage, walkerRadius(key.radius, level.bounds),
                       {*playerStart(stage), key.ends.goal, key.ends.items}, progress);
    });
}

/// The guards were tracked for these ticks and no others.
bool makesLuresOnTime(const SneakWay& way, const Scenario& scenario)
{
    return std::ranges::all_of(scenario.lures(), [&](const Lure& lure) {
        return std::ranges::any_of(way.steps, [&](const MissionStep& step) {
            return step.kind == MissionStep::Kind::Take && step.index == scenario.items().indexOf(lure.item) &&
                   step.tick == lure.noise.tick;
        });
    });
}

} // namespace

Solver::Solver(std::shared_ptr<const Stage> stage, const Scope& scope, double clearance, AnalysisCache cache,
               const Progress& progress)
    : m_assumed(assumeForSolving(*stage, scope, clearance)), m_progress(progress),
      m_motion(*stage->level().player, stage->level().tickRate)
{
    auto lattice = latticeFor(stage, m_assumed.cell, cache, progress);
    auto items = std::make_shared<const MissionItems>(*stage, *lattice);
    m_setting = {std::move(stage), std::move(lattice), std::move(items), m_assumed.seed, clearance, std::move(cache)};
}

Tick Solver::marginTicks(double seconds) const
{
    constexpr double rounding = 1e-9;
    return static_cast<Tick>(std::ceil(seconds * stage().level().tickRate - rounding));
}

double Solver::unhinderedTicks() const
{
    const auto lengthWith = [&](bool doorsOpen) {
        const std::vector<bool> passable(stage().level().doors.size(), doorsOpen);
        return MissionDistances(stage(), m_setting.lattice, m_setting.items, passable, m_setting.cache, m_progress)
            .fromStart();
    };
    const double locked = lengthWith(false);
    return locked == 0 ? 0 : (std::isfinite(locked) ? locked : lengthWith(true)) / m_motion.stride;
}

void Solver::lookAhead(Tick lastTick, const Progress& progress)
{
    m_scenario.reset(); // Frees the old hazards first.
    m_scenario.emplace(m_setting, lastTick, progress);
}

std::optional<Plan> Solver::plan(IntervalSearch& search) const
{
    return tryLures(search, search.run(m_progress), m_progress);
}

std::optional<Plan> Solver::plan(const SearchRules& rules)
{
    IntervalSearch first = search(rules);
    return plan(first);
}

std::optional<SneakWay> Solver::prove(const Plan& plan, Tick margin)
{
    Scenario& scenario = scenarioOf(plan);
    const std::vector<Vec2> planned = plan.places(lattice());
    const StepCheck check(scenario, m_motion, margin, margin > 0 || m_setting.clearance > 0);
    std::vector<Vec2> smoothed = straightened(planned, Phases(planned, scenario, margin), stage(), check, m_progress);
    joinPauses(smoothed, Phases(smoothed, scenario, margin), m_motion, check, m_progress);

    for (const std::span<const Vec2> places : {std::span<const Vec2>(smoothed), std::span(planned)}) {
        auto way = provenWay(m_setting.stage, m_assumed.seed, m_motion, places, m_progress);
        if (!way || !makesLuresOnTime(*way, scenario))
            continue;
        if (const Phases phases(way->places, scenario, margin); holdsAcrossMargin(way->places, phases, margin)) {
            way->ticksCreeping = ticksMovingInEarshot(way->places, phases, m_motion);
            return way;
        }
    }
    return std::nullopt;
}

std::optional<SneakWay> Solver::repair(Plan& plan, const SearchRules& rules)
{
    const std::vector<bool> closed = plan.closedBeyond(2, lattice(), rules.closed);
    const SearchRules along{.horizon = std::min(rules.horizon, latestRepairOf(plan)),
                            .margin = rules.margin,
                            .careful = true,
                            .closed = &closed,
                            .switchTime = plan.switchTime()};
    std::optional<Plan> careful = IntervalSearch(scenarioOf(plan), along).run(m_progress);
    if (!careful)
        return std::nullopt;
    careful->lured = plan.lured;
    std::optional<SneakWay> way = prove(*careful, rules.margin);
    if (way)
        plan = std::move(*careful);
    return way;
}

Tick Solver::latestRepairOf(const Plan& plan) const
{
    constexpr double mostSecondsLost = 0.1;
    return static_cast<Tick>(std::ceil(plan.ticks())) + stage().toTicks(mostSecondsLost);
}

bool Solver::holdsAcrossMargin(std::span<const Vec2> places, const Phases& phases, Tick margin) const
{
    for (std::size_t tick = 1; margin > 0 && tick < places.size(); ++tick) {
        m_progress.throwIfCancelled();
        const auto now = static_cast<Tick>(tick);
        const Phase& phase = phases.at(now);
        // After a tick at the same place, only the guards' latest moment is new.
        const bool stays = now > std::max<Tick>(1, phase.first) && places[tick] == places[tick - 1];
        if (phase.hazards->givesAway(stays ? now + margin : now, places[tick - 1], places[tick], stays ? 0 : margin) ||
            phase.hazards->shutsOut(now, places[tick - 1], places[tick], margin))
            return false;
    }
    return true;
}

Obstacle Solver::obstacle()
{
    if (!std::isfinite(lattice().toGoal(lattice().start())))
        return Obstacle::Walls;
    const double shortest = m_scenario->distances().fromStart();
    if (!std::isfinite(shortest))
        return Obstacle::Mission;
    return shortest > static_cast<double>(m_assumed.ticks) * m_motion.stride ? Obstacle::Time : Obstacle::Guards;
}

SneakReach Solver::reachOf(const IntervalSearch& search)
{
    SneakReach reach{.obstacle = obstacle(), .grid = lattice().grid(), .reached = search.reached()};
    const MissionItems& items = *m_setting.items;
    MissionDistances& distances = m_scenario->distances();
    const IntervalSearch::Furthest furthest =
        items.empty() ? IntervalSearch::Furthest{.node = lattice().start()} : search.furthest();
    const ItemSet taken = furthest.inventory.taken;

    MissionDistances::Target next{firstOf(items.required() & ~taken)};
    if (const auto& targets = distances.targetsWith(taken); !targets.empty())
        next = std::ranges::min(targets, {}, [&](const auto& one) { return one.lengths[furthest.node] + one.rest; });
    else
        next.lengths = distances.throughAllDoors(next.item);
    if (next.item != 0)
        reach.missingItem = items.indexOf(next.item);

    const std::vector<bool> reached = taken == 0 ? reach.reached : search.reached(taken);
    reach.nearest = nearestToGoal(lattice(), next.lengths, reached,
                                  next.item != 0 ? items.item(next.item).position : stage().level().goal->position);
    if (reach.obstacle == Obstacle::Guards) {
        reach.blockers = blockingGuards(lattice(), next.lengths, reached, m_scenario->hazards({taken}),
                                        search.lastSafeTick() + 1, m_progress);
    }
    reach.reached.resize(reach.grid.size());
    return reach;
}

} // namespace patrol
