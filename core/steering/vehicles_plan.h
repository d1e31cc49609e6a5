#pragma once

#include "core/model/level.h"
#include "core/steering/flocking.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace patrol {

class WallIndex;

/// Whether an entry of this type keeps something between ticks.
constexpr bool remembers(SteeringType type)
{
    return type == SteeringType::Wander || type == SteeringType::FollowPath;
}

constexpr bool isFlocking(SteeringType type)
{
    return type == SteeringType::Separation || type == SteeringType::Alignment || type == SteeringType::Cohesion;
}

/// A level's vehicles with every name resolved. Immutable. It refers to the level and the walls, which must outlive it.
///
/// Whatever steering can aim at is a body with an index: first the vehicles, then the marks.
struct VehiclesPlan {
    static constexpr std::uint32_t noBody = std::numeric_limits<std::uint32_t>::max();

    /// A target that is not a vehicle.
    struct Mark {
        enum class Kind : std::uint8_t { Place, Player, Guard };
        Kind kind = Kind::Place;
        std::uint32_t guard = 0;
        Vec2 place;
    };

    /// One steering entry.
    struct SteeringEntry {
        SteeringType type = SteeringType::Seek;
        bool ownSurvey = false; ///< A second flocking entry of its type, which the vehicle's radii do not cover.
        std::uint32_t target = noBody;
        std::uint32_t other = noBody;
        std::uint32_t memory = 0; ///< Which of the vehicles' memories is its own, if it needs one.
        double weight = 1;
        const Steering* settings = nullptr;
        const Route* route = nullptr;
    };

    struct VehicleSpec {
        double maxSpeed = 0;
        double maxForce = 0;
        double mass = 1;
        steering::FlockRadii radii;
        std::uint32_t firstEntry = 0;
        std::uint32_t entryCount = 0;
        EdgeRule edge = EdgeRule::Wrap;
        bool flocks = false;
        bool stops = false; ///< Some entry of its means to come to rest on a place.
    };

    VehiclesPlan(const Level& source, const WallIndex& movement, const WallIndex& sight);

    std::span<const SteeringEntry> entriesOf(const VehicleSpec& spec) const
    {
        return {entries.data() + spec.firstEntry, spec.entryCount};
    }

    const Level& level;
    const WallIndex& movementWalls;
    const WallIndex& sightWalls;
    double dt = 0;
    std::vector<VehicleSpec> specs;
    std::vector<std::uint32_t> groups; ///< For each vehicle. Those with no group are one group.
    std::vector<SteeringEntry> entries;
    std::vector<Mark> marks;
    std::uint32_t memoryCount = 0;
    std::optional<double> usualFlockRadius; ///< None if no vehicle flocks.
};

} // namespace patrol
