#include "core/analysis/exposure/exposure_sweep.h"

#include "core/analysis/scope.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <utility>

namespace patrol {

ExposureSweep::ExposureSweep(const Stage& stage, const CellGrid& grid, const Threat& threat, const Situation& situation,
                             AnalysisCache cache)
    : m_stage(stage), m_grid(grid), m_threat(threat), m_cache(std::move(cache)),
      m_lights(stage.environment().fixturesAtRest()), m_cursors(grid.size())
{
    for (std::size_t light = 0; light < m_lights.lightOn.size(); ++light)
        m_lights.lightOn[light] = !isMarked(situation.lightsOff, light);
}

Exposure ExposureSweep::run(const Track& track, const Surroundings& surroundings, Tick lastTick,
                            std::size_t mostIntervals, const Progress& progress)
{
    constexpr std::size_t stepsWorthAThread = 1100;
    if (!mayExpose(track, surroundings, m_threat))
        return {.lastTick = lastTick};
    listSteps(track, surroundings.schedule, lastTick);

    const std::size_t parts = std::clamp<std::size_t>(m_steps.size() / stepsWorthAThread, 1, coreCount());
    while (m_workers.size() < parts)
        m_workers.push_back({{m_stage, m_grid, m_threat, m_cache}, CellBits(m_grid), CellBits(m_grid)});
    forEachInParallel(parts, [&](std::size_t part) {
        const auto startOf = [&](std::size_t index) { return m_steps.data() + m_steps.size() * index / parts; };
        m_workers[part].painter.begin(track, surroundings);
        paintSteps(m_workers[part], {startOf(part), startOf(part + 1)}, track, 2 * mostIntervals, progress);
    });

    CellBox box;
    for (std::size_t part = 0; part < parts; ++part)
        box = box.united(m_workers[part].box);
    Exposure exposure = tabulate(box, mostIntervals);
    exposure.lastTick = lastTick;
    return exposure;
}

void ExposureSweep::listSteps(const Track& track, const std::optional<DoorSchedule>& doors, Tick lastTick)
{
    m_fixtures.assign(1, m_lights);
    m_steps.clear();
    m_history.clear();
    std::vector<std::uint32_t> lastStepInto(track.poses.size() + 1);

    Frame last;
    std::uint32_t fixtures = 0;
    Tick nextDoorMove = doors ? track.firstTick : 0;
    for (Tick tick = track.firstTick; tick <= lastTick + 1; ++tick) {
        if (tick == nextDoorMove) {
            fixtures = fixturesAt(tick, *doors);
            nextDoorMove = doors->nextMoveAfter(tick);
        }
        const Frame frame = tick > lastTick ? Frame{} : Frame{track.indexAt(tick), fixtures};
        if (frame == last)
            continue;
        std::uint32_t& step = frame.pose == absent ? lastStepInto.back() : lastStepInto[frame.pose];
        if (m_steps.empty() || m_steps[step].from != last || m_steps[step].to != frame) {
            step = static_cast<std::uint32_t>(m_steps.size());
            m_steps.push_back({last, frame});
        }
        m_history.push_back({static_cast<std::int32_t>(tick), step});
        last = frame;
    }
}

std::uint32_t ExposureSweep::fixturesAt(Tick tick, const DoorSchedule& doors)
{
    Fixtures fixtures = m_lights;
    doors.apply(tick, fixtures);
    const auto index = static_cast<std::uint32_t>(std::ranges::find(m_fixtures, fixtures) - m_fixtures.begin());
    if (index == m_fixtures.size())
        m_fixtures.push_back(std::move(fixtures));
    return index;
}

void ExposureSweep::paintSteps(Worker& worker, std::span<Step> steps, const Track& track, std::size_t mostChanges,
                               const Progress& progress) const
{
    worker.changes.clear();
    worker.box = {};
    std::optional<Frame> painted;
    const auto paint = [&](Frame frame) {
        worker.now.clear();
        if (frame.pose != absent)
            worker.painter.paint(track.poses[frame.pose], m_fixtures[frame.fixtures], worker.now);
        worker.box = worker.box.united(worker.now.box());
        painted = frame;
    };

    std::vector<std::size_t> ends{0};
    for (const Step& step : steps) {
        progress.throwIfCancelled();
        if (painted != step.from)
            paint(step.from);
        std::swap(worker.now, worker.before);
        paint(step.to);
        worker.now.listDifferences(worker.before, worker.changes);
        ends.push_back(worker.changes.size());
        if (ends.back() > mostChanges)
            throw OverBudget();
    }
    for (std::size_t index = 0; index < steps.size(); ++index)
        steps[index].changes = {worker.changes.data() + ends[index], worker.changes.data() + ends[index + 1]};
}

/// A counting sort by sample. A sample's changes take turns to begin an interval and to end it.
Exposure ExposureSweep::tabulate(const CellBox& box, std::size_t mostIntervals)
{
    const auto forEachCursor = [&](const auto& visit) {
        for (int row = box.rows.first; row <= box.rows.last; ++row) {
            for (int column = box.columns.first; column <= box.columns.last; ++column)
                visit(m_cursors[m_grid.index(column, row)]);
        }
    };
    std::size_t changes = 0;
    for (const Moment& moment : m_history)
        changes += m_steps[moment.step].changes.size();
    if (changes > 2 * mostIntervals)
        throw OverBudget();

    for (const Moment& moment : m_history) {
        for (const CellIndex cell : m_steps[moment.step].changes)
            ++m_cursors[cell];
    }
    Exposure exposure{.box = box};
    exposure.starts.reserve(static_cast<std::size_t>(box.rows.size() * box.columns.size()) + 1);
    std::uint32_t total = 0;
    forEachCursor([&](std::uint32_t& cursor) {
        exposure.starts.push_back(total / 2);
        total += std::exchange(cursor, total);
    });
    exposure.starts.push_back(total / 2);

    exposure.intervals.resize(total / 2);
    constexpr std::array ends{&Interval::first, &Interval::last};
    for (const Moment& moment : m_history) {
        for (const CellIndex cell : m_steps[moment.step].changes) {
            const std::uint32_t cursor = m_cursors[cell]++;
            exposure.intervals[cursor / 2].*ends[cursor % 2] = moment.tick - static_cast<std::int32_t>(cursor % 2);
        }
    }
    forEachCursor([](std::uint32_t& cursor) { cursor = 0; });
    return exposure;
}

} // namespace patrol
