#pragma once

#include "core/simulation/stage.h"

#include <memory>
#include <optional>

namespace patrol {

/// The floor of the rooms and passages that the player can get into, right up to their walls. With no player, it is
/// all that lies outside walls.
class ReachableFloor {
public:
    /// The stage must outlive it.
    explicit ReachableFloor(const std::shared_ptr<const Stage>& stage);

    bool contains(Vec2 place) const;

private:
    const Terrain& m_terrain;
    std::optional<Navigator> m_ownNavigator;
    const Navigator* m_navigator = nullptr;
    double m_radius = 0;
    Vec2 m_start;
};

} // namespace patrol
