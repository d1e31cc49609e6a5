#pragma once

#include "core/base/progress.h"
#include "core/simulation/stage.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace patrol {

/// What the player can get to and take, and in what order, if no guard ever notices. A locked door is passed with its
/// key, or behind a guard whose round leads through it. Items and doors go by their index in the level.
class MissionReach {
public:
    /// The level must have a player. `unlocked` is a door to treat as if it needed no key.
    explicit MissionReach(std::shared_ptr<const Stage> stage, const Progress& progress = {},
                          std::optional<std::size_t> unlocked = std::nullopt);

    /// Every item that can be taken, in an order that works.
    const std::vector<std::size_t>& order() const { return m_order; }
    bool canTake(std::size_t item) const { return m_taken[item]; }
    bool canPass(std::size_t door) const { return !m_locked[door]; }

    // These hold once all that can be taken has been.
    bool canReach(Vec2 place, double within) const;
    /// The way from the start to the place, or as near to it as the player gets.
    Path approach(Vec2 place) const;
    /// For a place that only doors keep out of reach: the first of them on the shortest way.
    std::optional<std::size_t> doorBefore(Vec2 place, double within) const;

private:
    const Navigator& navigator() const { return m_amongDoors ? *m_amongDoors : m_amongWalls; }
    void meshLockedDoors();
    bool takeWhatIsInReach(const Progress& progress);
    bool unlockDoors();

    std::shared_ptr<const Stage> m_stage;
    const Navigator& m_amongWalls;
    Vec2 m_start;
    std::vector<std::size_t> m_order;
    std::vector<bool> m_taken;
    std::vector<bool> m_locked;
    std::unique_ptr<const Navigator> m_amongDoors; ///< Null while no door is locked.
};

} // namespace patrol
