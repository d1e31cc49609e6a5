#pragma once

#include "core/analysis/trials/person/footprints.h"

#include <optional>
#include <vector>

namespace patrol {

/// Time as a person samples it: glances are evenly spaced, and count from the start of the run.
using Glance = int;

/// What a person has seen of one guard, and so expects of it. The round is learnt when the guard is seen to move
/// through a pose as it did before; from then on it is expected to repeat what followed.
class RoundMemory {
public:
    RoundMemory(const Footprints& footprints, Glance first, double glancesPerSecond);

    /// For when the lights or the grid have changed. The poses that it remembers still hold.
    void use(const Footprints& footprints);
    /// Takes each glance in turn, with nothing for a guard who is out of view.
    void add(const std::optional<GuardPose>& pose);

    /// At the last glance.
    const std::optional<GuardPose>& pose() const { return m_sightings.back().pose; }
    /// The length of its round, or 0.
    Glance lap() const { return m_lap; }
    /// Whether it is now doing what it did a lap ago.
    bool isOnKnownRound() const;
    /// Whether it was out of view for some of the last lap.
    bool hasGaps() const;
    bool hasMoved() const { return m_longestStep > 0 || m_widestTurn > 0; }
    Glance watchedFor() const { return static_cast<Glance>(m_sightings.size()); }

    /// As remembered, as a lap ago, or as if it went straight on. Null if it is not expected anywhere known.
    /// It holds until the next glance.
    const Footprint* expectedAt(Glance glance);
    /// Adds all that it has been seen to look at since the last call.
    void addNewGround(CellSet& watched);

private:
    struct Sighting {
        std::optional<GuardPose> pose;
        Vec2 step;       ///< Since the glance before.
        double turn = 0; ///< Degrees, likewise.
        std::shared_ptr<const Footprint> footprint;
    };

    const Sighting& before(Glance glances) const
    {
        return m_sightings[m_sightings.size() - 1 - static_cast<std::size_t>(glances)];
    }
    const Footprint* footprintOf(Sighting& sighting) const;
    bool fitsLap(Glance lap) const;
    Glance findLap() const;
    const Footprint* extrapolated(Glance ahead);

    const Footprints* m_footprints;
    Glance m_first;
    Glance m_second; ///< In glances.
    std::vector<Sighting> m_sightings;
    std::vector<Sighting> m_guesses; ///< For the next few glances.
    std::size_t m_groundAdded = 0;
    Glance m_lap = 0;
    double m_longestStep = 0;
    double m_widestTurn = 0;
};

} // namespace patrol
