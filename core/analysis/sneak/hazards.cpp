#include "core/analysis/sneak/hazards.h"

namespace patrol {

Hazards::Hazards(const Lattice& lattice, GuardTrack& track)
    : m_lattice(lattice), m_track(track), m_seen{.sweep = {lattice.grid(), &track.sightWalls()}},
      m_heard{.sweep = {lattice.grid(), nullptr}}
{
}

void Hazards::extendTo(Tick horizon, Tick span, const Progress& progress)
{
    constexpr Tick ticksPerReport = 64;
    constexpr double shareOfWork = 0.7; // The last search takes the rest.
    constexpr std::array senses{Sense::Sight, Sense::Hearing};
    std::vector<ViewCone> cones(m_track.guardCount());
    while (m_track.ticks() < horizon) {
        progress.throwIfCancelled();
        m_track.recordNextTick();
        for (const Sense sense : senses) {
            for (GuardIndex guard = 0; guard < m_track.guardCount(); ++guard)
                cones[guard] = m_track.cone(sense, guard, m_track.ticks());
            Record& kept = record(sense);
            kept.sweep.advance(
                cones, [&](CellIndex node, Interval interval) { kept.log.add(node, interval); }, progress);
        }
        if (m_track.ticks() % ticksPerReport == 0)
            progress.report(shareOfWork * static_cast<double>(m_track.ticks()) / static_cast<double>(span));
    }
    for (const Sense sense : senses) {
        Record& kept = record(sense);
        kept.table = {}; // Frees the old one first.
        kept.table = kept.log.table(m_lattice.grid(), kept.sweep, progress);
        kept.offGrid.clear();
    }
}

std::span<const Interval> Hazards::intervalsOffGrid(Sense sense, CellIndex node)
{
    const auto [entry, isNew] = record(sense).offGrid.try_emplace(node);
    if (isNew)
        entry->second = m_track.intervalsAt(sense, m_lattice.place(node));
    return entry->second;
}

} // namespace patrol
