#include "core/analysis/sneak/mission/scenario.h"

#include "core/analysis/tracks/tracks.h"

namespace patrol {

namespace {

constexpr double trackingShareOfScenario = 0.1;

std::vector<TimedNoise> noisesOf(std::span<const Lure> lures)
{
    std::vector<TimedNoise> noises;
    for (const Lure& lure : lures)
        noises.push_back(lure.noise);
    return noises;
}

std::vector<bool> doorsThatGuardsOpen(const Stage& stage, const Tracks& tracks, Tick lastTick)
{
    const DoorSchedule schedule(stage, tracks, lastTick);
    std::vector<bool> opened;
    for (std::size_t door = 0; door < stage.level().doors.size(); ++door)
        opened.push_back(!schedule.openTicks(door).empty());
    return opened;
}

} // namespace

Scenario::Scenario(const Setting& setting, Tick lastTick, const Progress& progress)
    : Scenario(
          setting,
          trackGuards(*setting.stage, setting.seed, lastTick, setting.cache, progress.part(0, trackingShareOfScenario)),
          {}, lastTick, progress)
{
    hazardsIn(items().situationOf({}), progress.part(trackingShareOfScenario, 1));
}

Scenario::Scenario(const Setting& setting, const Tracks& undisturbed, std::vector<Lure> lures, Tick lastTick,
                   const Progress& progress)
    : m_setting(setting), m_progress{progress.stop}, m_lastTick(lastTick), m_lures(std::move(lures)),
      m_undisturbed(undisturbed), m_tracks(trackLuredGuards(stage(), setting.seed, undisturbed, noisesOf(m_lures),
                                                            lastTick, setting.cache, m_progress)),
      m_distances(stage(), setting.lattice, setting.items, doorsThatGuardsOpen(stage(), m_tracks, lastTick),
                  setting.cache, m_progress)
{
}

Scenario Scenario::after(const Lure& lure) const
{
    std::vector<Lure> lures = m_lures;
    lures.push_back(lure);
    Scenario next(m_setting, m_undisturbed, std::move(lures), m_lastTick, m_progress);
    next.m_ignored = m_ignored;
    return next;
}

Scenario Scenario::without(std::span<const GuardIndex> guards) const
{
    Scenario fewer(m_setting, m_undisturbed, m_lures, m_lastTick, m_progress);
    fewer.m_ignored = m_ignored;
    fewer.m_ignored.insert(fewer.m_ignored.end(), guards.begin(), guards.end());
    for (const Hazards& hazards : m_hazards)
        fewer.m_hazards.push_back(hazards.without(guards));
    return fewer;
}

Hazards& Scenario::hazardsIn(const Situation& situation, const Progress& progress)
{
    for (Hazards& known : m_hazards) {
        if (known.situation() == situation)
            return known;
    }
    Hazards hazards(stage(), lattice(), items().doorways(), m_tracks, m_lastTick, m_setting.clearance, situation,
                    m_setting.cache, progress);
    return m_hazards.emplace_back(m_ignored.empty() ? std::move(hazards) : hazards.without(m_ignored));
}

} // namespace patrol
