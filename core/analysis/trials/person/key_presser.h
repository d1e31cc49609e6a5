#pragma once

#include "core/analysis/trials/person/key_plan.h"
#include "core/analysis/trials/person/skill.h"

namespace patrol {

/// A person's hands: they carry out a plan with the keys, late and unevenly. Times are seconds of the run.
class KeyPresser {
public:
    KeyPresser(const BotSetup& setup, const KeyGrid& keys, const SkillTraits& traits, Random random);

    /// If it finds itself more than `tolerance` late for a departure, it stays where it is and reports a miss.
    void begin(KeyPlan plan, double now, double tolerance);
    Vec2 input(Vec2 position, double now);

    /// The moves that are not yet made, with times that count from began().
    std::span<const KeyMove> movesLeft() const { return std::span(m_moves).subspan(m_next); }
    double began() const { return m_began; }
    bool isMoving() const { return m_moving; }
    bool missedWindow() const { return m_missed; }
    /// Whether a wall or a body has stopped it for a while.
    bool isStuck(double now) const;

private:
    bool setsOff(double now);
    void beginStroke();
    double strokeLeft(Vec2 position) const;
    Vec2 roundCorner(Vec2 position, const KeyMove& move, double pace) const;

    const BotSetup& m_setup;
    const KeyGrid& m_keys;
    SkillTraits m_traits;
    Random m_random;
    std::vector<KeyMove> m_moves;
    std::size_t m_next = 0;
    double m_began = 0;
    double m_tolerance = 0;
    bool m_moving = false;
    bool m_missed = false;
    std::optional<double> m_departure; ///< When it will really set off.
    double m_overshoot = 0;            ///< How far past its end the key in hand will be held.
    double m_lastHeadway = 0;
};

} // namespace patrol
