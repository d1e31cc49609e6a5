#pragma once

#include "core/analysis/trials/person/key_grid.h"

#include <map>
#include <memory>
#include <shared_mutex>

namespace patrol {

/// What can be told of a guard at a glance.
struct GuardPose : Sensor {
    double radius = 0;
    double reach = 0; ///< The furthest that it senses, now or as a rule.

    bool operator==(const GuardPose&) const = default;
};

/// A berth is the number of cells to keep clear of a cone.
constexpr std::size_t widestBerth = 2;

/// The cells that a guard in one pose makes unsafe.
struct Footprint {
    std::array<CellSet, widestBerth + 1> seen; ///< Or touched, or heard even at a creep; by berth.
    CellSet heard; ///< With room for one running move, which is tested only where it starts.
};

/// Works out footprints, and keeps them for all the runs of a batch. It is geometry only: it tells a bot nothing
/// about where guards go. Thread-safe.
class Footprints {
public:
    Footprints(const BotSetup& setup, const KeyGrid& keys) : m_setup(setup), m_keys(keys) {}

    /// The pose is rounded a little, so that the next lap finds the same footprints.
    std::shared_ptr<const Footprint> of(GuardPose pose) const;

    const Terrain& terrain() const { return m_setup.stage.terrain(); }

private:
    Footprint measure(const GuardPose& pose) const;
    void addSlivers(const GuardPose& pose, CellSet& seen) const;

    const BotSetup& m_setup;
    const KeyGrid& m_keys;
    mutable std::shared_mutex m_mutex;
    mutable std::map<std::array<double, 12>, std::shared_ptr<const Footprint>> m_known;
    mutable std::size_t m_bytes = 0;
};

} // namespace patrol
