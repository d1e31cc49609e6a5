#pragma once

#include "core/analysis/sneak/lattice/hazards.h"
#include "core/analysis/sneak/mission/mission_distances.h"
#include "core/analysis/tracks/lured_tracks.h"

#include <list>

namespace patrol {

/// An item's noise that guards hear.
struct Lure {
    ItemSet item = 0;
    TimedNoise noise;

    bool operator==(const Lure&) const = default;
};

/// The guards' tracks, given some lures, and the hazards that they make for each inventory. Those are found when they
/// are first asked for, so one thread at a time may use it.
class Scenario {
public:
    /// What all the scenarios of one question share.
    struct Setting {
        std::shared_ptr<const Stage> stage;
        std::shared_ptr<const Lattice> lattice;
        std::shared_ptr<const MissionItems> items;
        Seed seed = 0;
        double clearance = 0;
        AnalysisCache cache;
    };

    /// With no lures. Like all that follows, it throws OverBudget when memory runs out.
    Scenario(const Setting& setting, Tick lastTick, const Progress& progress);

    /// With one more lure, which is later than the rest.
    Scenario after(const Lure& lure) const;
    /// As if these guards sensed nothing and had no bodies.
    Scenario without(std::span<const GuardIndex> guards) const;

    const Stage& stage() const { return *m_setting.stage; }
    const Lattice& lattice() const { return *m_setting.lattice; }
    const MissionItems& items() const { return *m_setting.items; }
    const Tracks& tracks() const { return m_tracks; }
    Tick lastTick() const { return m_lastTick; }
    std::span<const Lure> lures() const { return m_lures; }
    MissionDistances& distances() { return m_distances; }
    /// They last as long as the scenario.
    Hazards& hazards(Inventory inventory = {}) { return hazardsIn(items().situationOf(inventory), m_progress); }

private:
    Scenario(const Setting& setting, const Tracks& undisturbed, std::vector<Lure> lures, Tick lastTick,
             const Progress& progress);
    Hazards& hazardsIn(const Situation& situation, const Progress& progress);

    Setting m_setting;
    Progress m_progress;
    Tick m_lastTick;
    std::vector<Lure> m_lures;
    Tracks m_undisturbed;
    Tracks m_tracks;
    MissionDistances m_distances;
    std::vector<GuardIndex> m_ignored;
    std::list<Hazards> m_hazards;
};

} // namespace patrol
