#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/way_walker.h"

#include <algorithm>
#include <optional>

namespace patrol {

namespace {

/// Keeps to the shortest way, but waits or backs off for the cones that it can see, and creeps within earshot.
/// Once noticed, or out of patience, it runs for it.
class CautiousBot final : public Bot {
public:
    CautiousBot(const Briefing& briefing, Random& random)
        : m_briefing(briefing), m_walker(briefing), m_patience(briefing.stage->toTicks(random.between(15, 30)))
    {
    }

    void react(const World& world, const PlayerView& player) override
    {
        const std::vector<GuardView> guards = guardsInView(world, player.position, 2 * m_briefing.speed * foresight);
        if (std::ranges::any_of(guards, isAfterPlayer)) {
            m_pace = 1;
            return;
        }
        m_pace = safestPace(guards, player.position);
        if (!m_heldUpSince && m_pace <= 0)
            m_heldUpSince = world.tick();
        if (m_heldUpSince && world.tick() - *m_heldUpSince > m_patience)
            m_pace = 1;
    }

    Vec2 input(const PlayerView& player) override
    {
        // Patience returns with real headway, and not with a step forward after each step back.
        m_ground += m_pace * m_briefing.stride;
        if (m_ground > m_groundGained + m_briefing.speed * foresight) {
            m_groundGained = m_ground;
            m_heldUpSince.reset();
        }
        return m_walker.walk(player.position, m_pace);
    }

private:
    static constexpr double foresight = 1; ///< Seconds.
    static constexpr int glances = 8;
    static constexpr double creep = 0.5;

    static bool isAfterPlayer(const GuardView& guard)
    {
        return guard.seesPlayer || isChasing(guard.behaviour->states[guard.state].action);
    }

    /// Going on is preferred to waiting, and waiting to going back.
    double safestPace(const std::vector<GuardView>& guards, Vec2 position) const
    {
        const bool inEarshot = std::ranges::any_of(guards, [&](const GuardView& guard) {
            const double range = guard.behaviour->hearing.range;
            return range > 0 && distance(guard.position, position) <= range + m_briefing.speed * foresight / 2;
        });
        const double pace = inEarshot ? creep : 1;
        return std::ranges::max({pace, 0.0, -pace}, {}, [&](double choice) { return glancesUnseen(guards, choice); });
    }

    /// It expects each guard to go straight on, and gives cones a wide berth.
    int glancesUnseen(const std::vector<GuardView>& guards, double pace) const
    {
        const WallIndex& walls = m_briefing.stage->terrain().sightWalls();
        for (int glance = 1; glance <= glances; ++glance) {
            const double ahead = foresight * glance / glances;
            const Vec2 place = m_walker.placeAhead(pace * m_briefing.speed * ahead);
            for (const GuardView& guard : guards) {
                const ViewCone expected{guard.position + guard.velocity * ahead, guard.cone.facing,
                                        guard.cone.range * 1.1, std::min(360.0, guard.cone.angle + 20)};
                if (sees(expected, place, walls))
                    return glance - 1;
            }
        }
        return glances;
    }

    const Briefing& m_briefing;
    WayWalker m_walker;
    Tick m_patience;
    std::optional<Tick> m_heldUpSince;
    double m_pace = 0;
    double m_ground = 0;
    double m_groundGained = 0;
};

} // namespace

std::unique_ptr<Bot> makeCautiousBot(const Briefing& briefing, Random& random)
{
    return std::make_unique<CautiousBot>(briefing, random);
}

} // namespace patrol
