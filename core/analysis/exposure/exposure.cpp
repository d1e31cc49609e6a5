#include "core/analysis/exposure/exposure.h"

#include "core/analysis/exposure/pose_painter.h"
#include "core/analysis/scope.h"

#include <limits>
#include <optional>

namespace patrol {

namespace {

struct ExposureKey {
    std::uint64_t track = 0;
    CellGrid grid;
    Threat threat;
    Surroundings surroundings;

    std::size_t hash() const { return static_cast<std::size_t>(track); }
    bool operator==(const ExposureKey&) const = default;
};

/// Turns a track into intervals for each sample. It notes which samples change from one pose to the next, so a step
/// that the guard has taken before costs no painting.
class ExposureSweep {
public:
    ExposureSweep(const Stage& stage, const CellGrid& grid, const Threat& threat, const Situation& situation,
                  const AnalysisCache& cache)
        : m_grid(grid), m_painter(stage, grid, threat, cache), m_lights(stage.environment().fixturesAtRest()),
          m_now(grid), m_before(grid), m_cursors(grid.size())
    {
        for (std::size_t light = 0; light < m_lights.lightOn.size(); ++light)
            m_lights.lightOn[light] = !isMarked(situation.lightsOff, light);
    }

    Exposure run(const Track& track, const Surroundings& surroundings, Tick lastTick, std::size_t mostIntervals,
                 const Progress& progress)
    {
        if (!m_painter.begin(track, surroundings))
            return {.lastTick = lastTick};
        m_track = &track;
        m_fixtures.assign(1, m_lights);
        m_steps.assign(track.poses.size() + 1, {});
        m_history.clear();
        m_changes.clear();
        m_box = {};

        std::size_t changes = 0;
        Frame last;
        Frame frame;
        Tick nextDoorMove = surroundings.schedule ? track.firstTick : 0;
        for (Tick tick = track.firstTick; tick <= lastTick + 1; ++tick) {
            if (tick == nextDoorMove) {
                frame.fixtures = fixturesAt(tick, *surroundings.schedule);
                nextDoorMove = surroundings.schedule->nextMoveAfter(tick);
            }
            frame = tick > lastTick ? Frame{} : Frame{track.indexAt(tick), frame.fixtures};
            if (frame == last)
                continue;
            progress.throwIfCancelled();
            const Step& step = stepBetween(last, frame);
            m_history.push_back({static_cast<std::int32_t>(tick), step.begin, step.end});
            changes += step.end - step.begin;
            if (changes > 2 * mostIntervals)
                throw OverBudget();
            last = frame;
        }
        return tabulate(lastTick);
    }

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
        std::uint32_t begin = 0; ///< In m_changes.
        std::uint32_t end = 0;
    };
    struct Moment {
        std::int32_t tick = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    std::uint32_t fixturesAt(Tick tick, const DoorSchedule& doors)
    {
        Fixtures fixtures = m_lights;
        doors.apply(tick, fixtures);
        const auto index = static_cast<std::uint32_t>(std::ranges::find(m_fixtures, fixtures) - m_fixtures.begin());
        if (index == m_fixtures.size())
            m_fixtures.push_back(std::move(fixtures));
        return index;
    }

    const Step& stepBetween(Frame from, Frame to)
    {
        Step& step = to.pose == absent ? m_steps.back() : m_steps[to.pose];
        if (step.from == from && step.to == to)
            return step;
        if (m_painted != from)
            paint(from);
        std::swap(m_now, m_before);
        paint(to);
        step = {from, to, static_cast<std::uint32_t>(m_changes.size())};
        m_now.forEachDifference(m_before, [this](CellIndex cell) { m_changes.push_back(cell); });
        step.end = static_cast<std::uint32_t>(m_changes.size());
        return step;
    }

    void paint(Frame frame)
    {
        m_now.clear();
        if (frame.pose != absent)
            m_painter.paint(m_track->poses[frame.pose], m_fixtures[frame.fixtures], m_now);
        m_box = m_box.united(m_now.box());
        m_painted = frame;
    }

    template <typename Visitor>
    void forEachChange(const Visitor& visit) const
    {
        for (const Moment& moment : m_history) {
            for (std::uint32_t change = moment.begin; change < moment.end; ++change)
                visit(m_changes[change], moment.tick);
        }
    }

    template <typename Visitor>
    void forEachCursor(const Visitor& visit)
    {
        for (int row = m_box.rows.first; row <= m_box.rows.last; ++row) {
            for (int column = m_box.columns.first; column <= m_box.columns.last; ++column)
                visit(m_cursors[m_grid.index(column, row)]);
        }
    }

    /// A counting sort by sample. A sample's changes take turns to begin an interval and to end it.
    Exposure tabulate(Tick lastTick)
    {
        Exposure exposure{.lastTick = lastTick, .box = m_box};
        exposure.starts.reserve(static_cast<std::size_t>(m_box.rows.size() * m_box.columns.size()) + 1);
        forEachChange([this](CellIndex cell, std::int32_t) { ++m_cursors[cell]; });
        std::uint32_t total = 0;
        forEachCursor([&](std::uint32_t& cursor) {
            exposure.starts.push_back(total / 2);
            total += std::exchange(cursor, total);
        });
        exposure.starts.push_back(total / 2);

        exposure.intervals.resize(total / 2);
        forEachChange([&](CellIndex cell, std::int32_t tick) {
            const std::uint32_t cursor = m_cursors[cell]++;
            Interval& interval = exposure.intervals[cursor / 2];
            (cursor % 2 == 0 ? interval.first : interval.last) = tick - static_cast<std::int32_t>(cursor % 2);
        });
        forEachCursor([](std::uint32_t& cursor) { cursor = 0; });
        return exposure;
    }

    CellGrid m_grid;
    PosePainter m_painter;
    Fixtures m_lights; ///< With every door shut.
    CellBits m_now;
    CellBits m_before;
    Frame m_painted;
    std::vector<std::uint32_t> m_cursors; ///< Zeros between runs.

    const Track* m_track = nullptr;
    std::vector<Fixtures> m_fixtures;
    std::vector<Step> m_steps; ///< The last step into each pose.
    std::vector<Moment> m_history;
    std::vector<CellIndex> m_changes;
    CellBox m_box;
};

} // namespace

Exposures measureExposures(const Stage& stage, const Tracks& tracks, Tick lastTick, const CellGrid& grid,
                           const Threat& threat, const AnalysisCache& cache, const Progress& progress,
                           const Situation& situation)
{
    constexpr std::size_t mostBytes = std::size_t{384} * 1024 * 1024;
    const DoorSchedule doors(stage, tracks, lastTick);
    std::optional<ExposureSweep> sweep;
    Exposures exposures;
    std::size_t bytes = 0;
    for (const auto& track : tracks) {
        const ExposureKey key{track->id,
                              grid,
                              threat,
                              {stage, *track, static_cast<GuardIndex>(exposures.size()), threat, doors, situation}};
        auto exposure = cache.find<Exposure>(key);
        if (!exposure || exposure->lastTick < lastTick) {
            progress.report(static_cast<double>(exposures.size()) / static_cast<double>(tracks.size()));
            if (!sweep)
                sweep.emplace(stage, grid, threat, situation, cache);
            Exposure fresh =
                sweep->run(*track, key.surroundings, lastTick, (mostBytes - bytes) / sizeof(Interval), progress);
            exposure =
                track->id != 0 ? cache.keep(key, std::move(fresh)) : std::make_shared<const Exposure>(std::move(fresh));
        }
        bytes += exposure->footprint();
        if (bytes > mostBytes)
            throw OverBudget();
        exposures.push_back(std::move(exposure));
    }
    return exposures;
}

} // namespace patrol
