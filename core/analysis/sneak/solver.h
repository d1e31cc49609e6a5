#pragma once

#include "core/analysis/sneak/mission/phases.h"
#include "core/analysis/sneak/search/interval_search.h"
#include "core/analysis/sneak/sneak.h"

namespace patrol {

/// Searches one level for ways with one clearance, as often and by as many rules as wanted.
class Solver {
public:
    /// Throws AnalysisError for a level that lacks a player or a goal, or has too many items. `progress` must outlive
    /// it.
    Solver(std::shared_ptr<const Stage> stage, const Scope& scope, double clearance, AnalysisCache cache,
           const Progress& progress);

    const Stage& stage() const { return *m_setting.stage; }
    const Assumptions& assumed() const { return m_assumed; }
    const Lattice& lattice() const { return *m_setting.lattice; }
    const MissionItems& items() const { return *m_setting.items; }
    const PlayerMotion& motion() const { return m_motion; }
    const Progress& progress() const { return m_progress; }
    /// Rounded up to whole ticks.
    Tick marginTicks(double seconds) const;
    /// How long the lattice's shortest way takes with no guards to hinder it or to open doors. Where a locked door
    /// leaves none, it is taken as open. Infinite if there is still none.
    double unhinderedTicks() const;

    /// Finds the hazards up to `lastTick`. Call it before any of the following. Throws OverBudget.
    void lookAhead(Tick lastTick, const Progress& progress);
    /// With no lures.
    Scenario& scenario() { return *m_scenario; }
    Scenario& scenarioOf(const Plan& plan) { return plan.lured ? *plan.lured : *m_scenario; }
    /// Those of the start.
    Hazards& hazards() { return m_scenario->hazards(); }

    IntervalSearch search(const SearchRules& rules) { return {*m_scenario, rules}; }
    /// Runs the search, and tries the lures that it comes upon.
    std::optional<Plan> plan(IntervalSearch& search) const;
    std::optional<Plan> plan(const SearchRules& rules);

    /// The plan as a person would walk it, if that or the plan itself holds up in the real step and across the margin.
    /// It may end after the span.
    std::optional<SneakWay> prove(const Plan& plan, Tick margin);

    /// For a plan that did not hold up: a careful search along it alone, which costs far less than one of the level.
    /// Nothing if that would lose noticeable time. Otherwise the new plan takes its place.
    std::optional<SneakWay> repair(Plan& plan, const SearchRules& rules);
    /// The tick by which such a plan would have to end.
    Tick latestRepairOf(const Plan& plan) const;

    /// How far a search that found nothing got.
    SneakReach reachOf(const IntervalSearch& search);

private:
    bool holdsAcrossMargin(std::span<const Vec2> places, const Phases& phases, Tick margin) const;
    Obstacle obstacle();

    Assumptions m_assumed;
    Scenario::Setting m_setting;
    const Progress& m_progress;
    PlayerMotion m_motion;
    std::optional<Scenario> m_scenario;
};

} // namespace patrol
