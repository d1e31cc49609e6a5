#pragma once

#include "core/navigation/terrain.h"
#include "core/terrain/door_index.h"

namespace patrol {

/// How far sound must go round the walls and shut doors that block both. Thread-safe.
class SoundPaths {
public:
    SoundPaths(const Terrain& terrain, const DoorIndex& doors) : m_terrain(terrain), m_doors(doors) {}

    /// Whether the shortest way from the sound to the ear is no longer than `range`.
    bool carries(Vec2 sound, Vec2 ear, double range, const OpenDoors& open) const;

private:
    /// Some shut doors, and how far round them the ground is wanted.
    using Patch = std::pair<std::vector<std::uint32_t>, double>;

    std::shared_ptr<const Navigator> navigatorFor(const Patch& patch) const;

    const Terrain& m_terrain;
    const DoorIndex& m_doors;
    LruCache<Patch, Navigator> m_patches{64};
};

} // namespace patrol
