#include "core/analysis/sneak/solver.h"

#include "core/analysis/sneak/explain.h"
#include "core/analysis/sneak/pauses.h"
#include "core/analysis/sneak/prove.h"
#include "core/analysis/sneak/straighten.h"
#include "core/analysis/tracks/tracks.h"
#include "core/base/text.h"
#include "core/simulation/routes/walkable_area.h"

#include <cmath>

namespace patrol {

namespace {

struct LatticeKey {
    TerrainKey terrain;
    double cell = 0;
    double radius = 0;
    Vec2 start;
    Vec2 goal;
    double goalRadius = 0;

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
    const LatticeKey key{TerrainKey(stage->sharedTerrain()),
                         cell,
                         level.player->radius,
                         level.player->position,
                         level.goal->position,
                         level.goal->radius};
    return cache.obtain(key, [&] {
        return Lattice(CellGrid::lattice(level.bounds, cell), *stage, walkerRadius(key.radius, level.bounds),
                       {*playerStart(stage), *level.goal}, progress);
    });
}

} // namespace

Solver::Solver(std::shared_ptr<const Stage> stage, const Scope& scope, double clearance, AnalysisCache cache,
               const Progress& progress)
    : m_stage(std::move(stage)), m_assumed(assumeForSolving(*m_stage, scope, clearance)), m_clearance(clearance),
      m_cache(std::move(cache)), m_progress(progress),
      m_lattice(latticeFor(m_stage, m_assumed.cell, m_cache, progress)),
      m_motion(*m_stage->level().player, m_stage->level().tickRate)
{
}

Tick Solver::marginTicks(double seconds) const
{
    constexpr double rounding = 1e-9;
    return static_cast<Tick>(std::ceil(seconds * m_stage->level().tickRate - rounding));
}

double Solver::unhinderedTicks() const
{
    return m_lattice->isGoal(m_lattice->start()) ? 0 : m_lattice->toGoal(m_lattice->start()) / m_motion.stride;
}

void Solver::lookAhead(Tick lastTick, const Progress& progress)
{
    m_hazards.reset(); // Frees the old ones first.
    m_hazards.emplace(*m_stage, *m_lattice,
                      trackGuards(*m_stage, m_assumed.seed, lastTick, m_cache, progress.part(0, 0.1)), lastTick,
                      m_clearance, Situation{}, m_cache, progress.part(0.1, 1));
}

std::optional<SneakWay> Solver::prove(const Plan& plan, Tick margin)
{
    const std::vector<Vec2> planned = plan.places(*m_lattice);
    const StepCheck check(*m_lattice, *m_hazards, m_motion, margin, margin > 0 || m_clearance > 0);
    std::vector<Vec2> smoothed = straightened(planned, *m_stage, check, m_progress);
    joinPauses(smoothed, m_motion, check, m_progress);

    for (const std::span<const Vec2> places : {std::span<const Vec2>(smoothed), std::span(planned)}) {
        auto way = provenWay(m_stage, m_assumed.seed, m_motion, places, m_progress);
        if (way && holdsAcrossMargin(way->places, margin)) {
            way->ticksCreeping = ticksMovingInEarshot(way->places, *m_hazards, m_motion);
            return way;
        }
    }
    return std::nullopt;
}

bool Solver::holdsAcrossMargin(std::span<const Vec2> places, Tick margin) const
{
    for (std::size_t tick = 1; margin > 0 && tick < places.size(); ++tick) {
        m_progress.throwIfCancelled();
        // After a tick at the same place, only the guards' latest moment is new.
        const bool stays = tick > 1 && places[tick] == places[tick - 1];
        const auto now = static_cast<Tick>(tick);
        if (m_hazards->givesAway(stays ? now + margin : now, places[tick - 1], places[tick], stays ? 0 : margin))
            return false;
    }
    return true;
}

Obstacle Solver::obstacle() const
{
    if (!std::isfinite(m_lattice->toGoal(m_lattice->start())))
        return Obstacle::Walls;
    return unhinderedTicks() > static_cast<double>(m_assumed.ticks) ? Obstacle::Time : Obstacle::Guards;
}

SneakReach Solver::reachOf(const IntervalSearch& search)
{
    SneakReach reach{.obstacle = obstacle(), .grid = m_lattice->grid(), .reached = search.reached()};
    reach.nearest = nearestToGoal(*m_lattice, reach.reached, m_stage->level().goal->position);
    if (reach.obstacle == Obstacle::Guards)
        reach.blockers = blockingGuards(*m_lattice, reach.reached, *m_hazards, search.lastSafeTick() + 1, m_progress);
    reach.reached.resize(reach.grid.size());
    return reach;
}

} // namespace patrol
