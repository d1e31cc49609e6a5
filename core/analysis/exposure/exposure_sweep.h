#pragma once

#include "core/analysis/exposure/exposure.h"
#include "core/analysis/exposure/pose_painter.h"

#include <deque>
#include <limits>

namespace patrol {

/// Turns tracks into intervals for each sample. It notes which samples change from one frame to the next, so a step
/// that the guard has taken before costs no painting. The stage must outlive it.
class ExposureSweep {
public:
    ExposureSweep(const Stage& stage, const CellGrid& grid, const Threat& threat, const Situation& situation,
                  AnalysisCache cache);

    /// Throws OverBudget past `mostIntervals`.
    Exposure run(const Track& track, const Surroundings& surroundings, Tick lastTick, std::size_t mostIntervals,
                 const Progress& progress);

private:
    /// The pose before the first tick and after the last, in which nothing is exposed.
    static constexpr PoseIndex absent = std::numeric_limits<PoseIndex>::max();

    /// All that one painting depends on.
    struct Frame {
        PoseIndex pose = absent;
        std::uint32_t fixtures = 0; ///< In m_fixtures.

        bool operator==(const Frame&) const = default;
    };
    struct Step {
        Frame from;
        Frame to;
        std::span<const CellIndex> changes;
    };
    struct Moment {
        std::int32_t tick = 0;
        std::uint32_t step = 0;
    };
    /// What one thread paints with.
    struct Worker {
        PosePainter painter;
        CellBits now;
        CellBits before;
        std::vector<CellIndex> changes;
        CellBox box;
    };

    void listSteps(const Track& track, const std::optional<DoorSchedule>& doors, Tick lastTick);
    std::uint32_t fixturesAt(Tick tick, const DoorSchedule& doors);
    void paintSteps(Worker& worker, std::span<Step> steps, const Track& track, std::size_t mostChanges,
                    const Progress& progress) const;
    Exposure tabulate(const CellBox& box, std::size_t mostIntervals);

    const Stage& m_stage;
    CellGrid m_grid;
    Threat m_threat;
    AnalysisCache m_cache;
    Fixtures m_lights; ///< With every door shut.
    std::deque<Worker> m_workers;
    std::vector<std::uint32_t> m_cursors; ///< For each sample. Zeros between runs.

    std::vector<Fixtures> m_fixtures;
    std::vector<Step> m_steps;
    std::vector<Moment> m_history;
};

} // namespace patrol
