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

    std::size_t hash() const { return static_cast<std::size_t>(track); }
    bool operator==(const ExposureKey&) const = default;
};

/// Turns a track into intervals for each sample. It notes which samples change from one pose to the next, so a step
/// that the guard has taken before costs no painting.
class ExposureSweep {
public:
    ExposureSweep(const Stage& stage, const CellGrid& grid, const Threat& threat, const AnalysisCache& cache)
        : m_grid(grid), m_painter(stage, grid, threat, cache), m_now(grid), m_before(grid), m_cursors(grid.size())
    {
    }

    Exposure run(const Track& track, Tick lastTick, std::size_t mostIntervals, const Progress& progress)
    {
        if (!m_painter.mayPaint(track))
            return {.lastTick = lastTick};
        m_track = &track;
        m_steps.assign(track.poses.size() + 1, {});
        m_history.clear();
        m_changes.clear();
        m_box = {};

        std::size_t changes = 0;
        PoseIndex last = absent;
        for (Tick tick = track.firstTick; tick <= lastTick + 1; ++tick) {
            const PoseIndex pose = tick > lastTick ? absent : track.indexAt(tick);
            if (pose == last)
                continue;
            progress.throwIfCancelled();
            const Step& step = stepBetween(last, pose);
            m_history.push_back({static_cast<std::int32_t>(tick), step.begin, step.end});
            changes += step.end - step.begin;
            if (changes > 2 * mostIntervals)
                throw OverBudget();
            last = pose;
        }
        return tabulate(lastTick);
    }

private:
    /// The pose before the first tick and after the last, in which nothing is exposed.
    static constexpr PoseIndex absent = std::numeric_limits<PoseIndex>::max();

    struct Step {
        std::optional<PoseIndex> from;
        std::uint32_t begin = 0; ///< In m_changes.
        std::uint32_t end = 0;
    };
    struct Moment {
        std::int32_t tick = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    const Step& stepBetween(PoseIndex from, PoseIndex to)
    {
        Step& step = to == absent ? m_steps.back() : m_steps[to];
        if (step.from == from)
            return step;
        if (m_painted != from)
            paint(from);
        std::swap(m_now, m_before);
        paint(to);
        step = {from, static_cast<std::uint32_t>(m_changes.size())};
        m_now.forEachDifference(m_before, [this](CellIndex cell) { m_changes.push_back(cell); });
        step.end = static_cast<std::uint32_t>(m_changes.size());
        return step;
    }

    void paint(PoseIndex pose)
    {
        m_now.clear();
        if (pose != absent)
            m_painter.paint(*m_track, m_track->poses[pose], m_now);
        m_box = m_box.united(m_now.box());
        m_painted = pose;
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
    CellBits m_now;
    CellBits m_before;
    PoseIndex m_painted = absent;
    std::vector<std::uint32_t> m_cursors; ///< Zeros between runs.

    const Track* m_track = nullptr;
    std::vector<Step> m_steps; ///< The last step into each pose.
    std::vector<Moment> m_history;
    std::vector<CellIndex> m_changes;
    CellBox m_box;
};

} // namespace

Exposures measureExposures(const Stage& stage, const Tracks& tracks, Tick lastTick, const CellGrid& grid,
                           const Threat& threat, const AnalysisCache& cache, const Progress& progress)
{
    constexpr std::size_t mostBytes = std::size_t{384} * 1024 * 1024;
    std::optional<ExposureSweep> sweep;
    Exposures exposures;
    std::size_t bytes = 0;
    for (const auto& track : tracks) {
        const ExposureKey key{track->id, grid, threat};
        auto exposure = cache.find<Exposure>(key);
        if (!exposure || exposure->lastTick < lastTick) {
            progress.report(static_cast<double>(exposures.size()) / static_cast<double>(tracks.size()));
            if (!sweep)
                sweep.emplace(stage, grid, threat, cache);
            Exposure fresh = sweep->run(*track, lastTick, (mostBytes - bytes) / sizeof(Interval), progress);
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
