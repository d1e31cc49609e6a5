#pragma once

#include "core/analysis/exposure/exposure_map.h"
#include "core/analysis/sneak/mission/doorways.h"
#include "core/analysis/sneak/player_motion.h"
#include "core/analysis/tracks/door_schedule.h"

#include <array>
#include <map>
#include <span>
#include <vector>

namespace patrol {

enum class Hazard : std::uint8_t {
    Presence, ///< A player there is seen or touched, or a locked door is shut on the place.
    Noise,    ///< A player who runs there is heard.
};

/// When each node of a lattice is unsafe for the player, up to some tick. A node's guards are merged when it is first
/// asked about, so one thread at a time may use it. The stage and the lattice must outlive it.
class Hazards {
public:
    /// Throws OverBudget when memory runs out.
    Hazards(const Stage& stage, const Lattice& lattice, const Doorways& doorways, Tracks tracks, Tick lastTick,
            double clearance, const Situation& situation, const AnalysisCache& cache, const Progress& progress);

    /// As if these guards sensed nothing and had no bodies.
    Hazards without(std::span<const GuardIndex> guards) const;

    Tick lastTick() const { return m_lastTick; }
    const Tracks& tracks() const { return m_tracks; }
    const Situation& situation() const { return m_situation; }
    const DoorSchedule& doors() const { return m_doors; }
    const ExposureMap& map(Hazard hazard) const { return record(hazard).map; }

    /// They hold until the next call.
    std::span<const Interval> at(Hazard hazard, CellIndex node)
    {
        const Slice& slice = record(hazard).slices[node];
        if (slice.begin > slice.end)
            merge(hazard, node);
        return std::span(record(hazard).intervals).subspan(slice.begin, slice.end - slice.begin);
    }
    /// Whether the node is unsafe in any of these ticks.
    bool anyBetween(Hazard hazard, CellIndex node, Tick first, Tick last);

    /// Whether even a creeping player can be heard there.
    bool isNoisy(CellIndex node) const { return isMarked(m_noisy, node); }

    // These use the simulation's own rules at the very place, and no clearance.

    /// For a player who stands at the place, or who runs there.
    bool threatens(Hazard hazard, GuardIndex guard, Tick tick, Vec2 place) const;
    /// Whether a guard, who may be up to `margin` ticks early or late, notices a player who makes this move in `tick`.
    bool givesAway(Tick tick, Vec2 from, Vec2 to, Tick margin) const
    {
        return givesAwayBetween(tick - margin, tick + margin, from, to);
    }
    /// Whether a guard notices a player who makes this move in any one of these ticks.
    bool givesAwayBetween(Tick first, Tick last, Vec2 from, Vec2 to) const;
    /// Whether a locked door stops that move, unless guards hold it open throughout the margin.
    bool shutsOut(Tick tick, Vec2 from, Vec2 to, Tick margin) const;
    /// The ticks in which some guard would hear the noise of the level's item.
    std::span<const Interval> whenNoiseIsHeard(std::uint32_t item);

private:
    struct Slice {
        std::uint32_t begin = 1; ///< After its end until it has been merged.
        std::uint32_t end = 0;
    };
    struct Record {
        ExposureMap map;
        std::vector<Slice> slices;
        std::vector<Interval> intervals;
    };

    struct LockedDoor {
        std::uint32_t door = 0;
        Rect area; ///< It cannot stop a move that ends outside this.
        std::vector<CellIndex> doorway;
        std::vector<Interval> shut;
    };

    const Record& record(Hazard hazard) const { return m_records[static_cast<std::size_t>(hazard)]; }
    void merge(Hazard hazard, CellIndex node);
    void mergeOffGrid(Hazard hazard, Vec2 place);
    void findNoisyNodes();
    void findLockedDoors(const Doorways& doorways);
    bool mayThreaten(Hazard hazard, GuardIndex guard, const Pose& pose, Vec2 place) const;
    bool threatens(Hazard hazard, GuardIndex guard, const Pose& pose, Vec2 place, const Fixtures& fixtures) const;
    void openDoorsNear(Vec2 player, Fixtures& fixtures) const;
    const Fixtures& fixturesAt(Tick tick, Vec2 player) const;
    double openingReachOf(std::size_t door) const;
    double reachOf(GuardIndex guard) const;

    const Stage* m_stage;
    const Lattice* m_lattice;
    PlayerMotion m_motion;
    double m_playerRadius;
    double m_clearance;
    Tick m_lastTick;
    Tracks m_tracks;
    Situation m_situation;
    DoorSchedule m_doors;
    mutable Fixtures m_fixtures; ///< Its doors are set afresh for each use.
    std::vector<bool> m_noisy;
    std::vector<Rect> m_doorAreas; ///< A player outside one does not hold that door open.
    std::vector<LockedDoor> m_lockedDoors;
    std::map<std::uint32_t, std::vector<Interval>> m_noisesHeard;
    std::vector<GuardIndex> m_guards; ///< Those who count.
    std::array<Record, 2> m_records;
    std::vector<Interval> m_merged;
};

} // namespace patrol
