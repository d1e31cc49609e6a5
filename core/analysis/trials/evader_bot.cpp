#include "core/analysis/trials/bot.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <limits>

namespace patrol {

namespace {

/// Ignores the goal. It stands while no guard is near, and otherwise runs whichever way keeps it furthest from them.
class EvaderBot final : public Bot {
public:
    explicit EvaderBot(const BotSetup& setup) : m_setup(setup) {}

    void react(const World& world, const PlayerView& player) override
    {
        constexpr int directions = 16;
        const double run = m_setup.speed * foresight;
        const std::vector<GuardView> guards = guardsInView(world, player.position, run);
        m_input = {};
        if (guards.empty())
            return;
        double best = berth(guards, player.position, player.position);
        for (int index = 0; index < directions; ++index) {
            const Vec2 direction = directionOf(360.0 * index / directions);
            const double room = berth(guards, player.position, stoppingPlace(player.position, direction * run));
            if (room > best) {
                best = room;
                m_input = direction;
            }
        }
    }

    Vec2 input(const World& /*world*/, const PlayerView& /*player*/) override { return m_input; }

private:
    static constexpr double foresight = 0.6; ///< Seconds.

    Vec2 stoppingPlace(Vec2 from, Vec2 run) const
    {
        const Terrain& terrain = m_setup.stage.terrain();
        const Vec2 to = terrain.bounds().clamped(from + run);
        const auto hit = terrain.movementWalls().raycast(from, to);
        return hit ? hit->point : to;
    }

    /// How far outside the nearest guard's range the run keeps, summed over a few moments of it.
    static double berth(const std::vector<GuardView>& guards, Vec2 from, Vec2 to)
    {
        double sum = 0;
        for (const double share : {0.25, 0.5, 1.0}) {
            double least = std::numeric_limits<double>::infinity();
            for (const GuardView& guard : guards) {
                const Vec2 expected = guard.position + guard.velocity * (share * foresight);
                least = std::min(least, distance(expected, lerp(from, to, share)) - guard.cone.range);
            }
            sum += least;
        }
        return sum;
    }

    const BotSetup& m_setup;
    Vec2 m_input;
};

} // namespace

std::unique_ptr<Bot> makeEvaderBot(const BotSetup& setup)
{
    return std::make_unique<EvaderBot>(setup);
}

} // namespace patrol
