#include "core/analysis/sneak/hazards.h"

#include "core/analysis/exposure/pose_painter.h"
#include "core/analysis/tracks/tracks.h"
#include "core/perception/hearing.h"

#include <algorithm>
#include <numeric>

namespace patrol {

Hazards::Hazards(const Stage& stage, const Lattice& lattice, Seed seed, double clearance, Tick lastTick,
                 const AnalysisCache& cache, const Progress& progress)
    : m_stage(&stage), m_lattice(&lattice), m_motion(*stage.level().player, stage.level().tickRate),
      m_playerRadius(stage.level().player->radius), m_clearance(clearance), m_lastTick(lastTick),
      m_tracks(trackGuards(stage, seed, lastTick, cache, progress.part(0, 0.1))), m_guards(m_tracks.size())
{
    std::iota(m_guards.begin(), m_guards.end(), 0);

    // With this much at both ends of a diagonal move, its middle has the clearance too.
    const CellGrid& grid = lattice.grid();
    const double atNodes =
        clearance > 0 ? length({clearance, std::min(clearance, grid.cell / std::numbers::sqrt2)}) : 0;
    // A tick in which the player slows to a creep is still loud.
    const double beforeEarshot = std::max(atNodes, std::min(m_motion.stride, grid.cell));

    const auto recordOf = [&](const Threat& threat, const Progress& part) {
        return Record{{grid, measureExposures(stage, m_tracks, lastTick, grid, threat, cache, part), lastTick},
                      std::vector<Slice>(lattice.size())};
    };
    m_records = {recordOf({Threat::Kind::SightOrTouch, m_playerRadius, atNodes}, progress.part(0.1, 0.8)),
                 recordOf({Threat::Kind::Hearing, 0, beforeEarshot}, progress.part(0.8, 1))};
}

Hazards Hazards::without(std::span<const GuardIndex> guards) const
{
    Hazards fewer = *this;
    std::erase_if(fewer.m_guards, [&](GuardIndex guard) { return std::ranges::find(guards, guard) != guards.end(); });
    const auto nothing = std::make_shared<const Exposure>();
    for (Record& record : fewer.m_records) {
        Exposures exposures = record.map.exposures();
        for (const GuardIndex guard : guards)
            exposures[guard] = nothing;
        record = {{m_lattice->grid(), std::move(exposures), m_lastTick}, std::vector<Slice>(m_lattice->size())};
    }
    return fewer;
}

std::span<const Interval> Hazards::at(Hazard hazard, CellIndex node)
{
    Record& kept = m_records[static_cast<std::size_t>(hazard)];
    Slice& slice = kept.slices[node];
    if (slice.begin > slice.end) {
        if (m_lattice->isOffGrid(node))
            mergeOffGrid(hazard, m_lattice->place(node));
        else
            kept.map.merge(node, m_merged);
        slice.begin = static_cast<std::uint32_t>(kept.intervals.size());
        kept.intervals.insert(kept.intervals.end(), m_merged.begin(), m_merged.end());
        slice.end = static_cast<std::uint32_t>(kept.intervals.size());
    }
    return {kept.intervals.data() + slice.begin, kept.intervals.data() + slice.end};
}

bool Hazards::anyBetween(Hazard hazard, CellIndex node, Tick first, Tick last)
{
    return overlaps(at(hazard, node), first, last);
}

/// The place itself is tested, and its clearance is that of the nearest sample.
void Hazards::mergeOffGrid(Hazard hazard, Vec2 place)
{
    m_merged.clear();
    if (const auto sample = m_clearance > 0 ? m_lattice->nearestSampleInReach(place) : std::nullopt)
        map(hazard).merge(*sample, m_merged);
    for (const GuardIndex guard : m_guards) {
        if (!m_tracks[guard]->area.grown(reachOf(guard)).contains(place))
            continue;
        const auto threatensPlace = [&](const Pose& pose) { return threatens(hazard, guard, pose, place); };
        uniteIntervals(m_merged, intervalsWhen(*m_tracks[guard], m_lastTick, threatensPlace), m_lastTick);
    }
}

double Hazards::reachOf(GuardIndex guard) const
{
    const Track& track = *m_tracks[guard];
    return std::max(track.range, track.radius + m_playerRadius + track.longestStep);
}

bool Hazards::threatens(Hazard hazard, GuardIndex guard, const Pose& pose, Vec2 place) const
{
    if (hazard == Hazard::Noise)
        return withinEarshot(pose.cone.eye, pose.earshot, place);
    if (bodiesOverlap(pose.body, place, m_tracks[guard]->radius + m_playerRadius))
        return true;
    const bool behind = pose.cone.angle < 180 && dot(pose.cone.facing, place - pose.cone.eye) < 0;
    return !behind && sees(pose.cone, place, m_stage->terrain().sightWalls());
}

bool Hazards::givesAway(Tick tick, Vec2 from, Vec2 to, Tick margin) const
{
    const bool loud = m_motion.isLoud(from, to);
    const Tick last = std::min(tick + margin, m_lastTick);
    for (const GuardIndex guard : m_guards) {
        const Track& track = *m_tracks[guard];
        const double reach = reachOf(guard);
        if (!track.area.grown(reach).contains(to))
            continue;
        const Pose* tested = nullptr;
        for (Tick moment = std::max<Tick>(1, tick - margin); moment <= last; ++moment) {
            const Pose& pose = track.at(moment);
            if (std::exchange(tested, &pose) == &pose)
                continue;
            // Out of reach, it needs some ticks to come back into it.
            if (const double tooFar = distance(pose.cone.eye, to) - reach; tooFar > 0)
                moment += static_cast<Tick>(std::min(tooFar / track.longestStep, static_cast<double>(last)));
            else if (threatens(Hazard::Presence, guard, pose, to) ||
                     (loud && threatens(Hazard::Noise, guard, pose, to)))
                return true;
        }
    }
    return false;
}

} // namespace patrol
