#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/way_walker.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <utility>

namespace patrol {

namespace {

/// Goes the shortest way while that looks safe. Otherwise it waits, steps out of a coming cone, or works round one that
/// stays. It creeps within earshot. Once noticed, or out of patience, it runs, and only keeps out of arm's reach.
class CautiousBot final : public Bot {
public:
    CautiousBot(const BotSetup& setup, Vec2 from, Random& random)
        : m_setup(setup), m_walker(setup, from), m_patience(random.between(15, 30)),
          m_leastLeft(m_walker.distanceLeft())
    {
    }

    void react(const World& world, const PlayerView& player) override
    {
        const Vec2 here = player.position;
        if (m_dodge != Vec2{})
            m_walker = WayWalker(m_setup, here);
        const Vec2 lastDodge = std::exchange(m_dodge, {});
        m_heldUp = secondsWithoutHeadway(world.tick());
        m_guards = guardsInView(world, here, 2 * m_setup.speed * foresight);
        m_running = m_heldUp > m_patience || std::ranges::any_of(m_guards, isAfterPlayer);
        m_pace = !m_running && isNearEarshot(here) ? creep : 1;

        const double reach = m_pace * m_setup.speed;
        const int onward = safeGlances([&](double ahead) { return m_walker.placeAhead(reach * ahead); });
        if (onward == glances)
            return;
        const int staying = safeGlances([&](double) { return here; });
        if (staying == glances && !m_running && m_heldUp < longestPlainWait)
            m_pace = 0;
        else if (m_running || staying < glances || !skirt(here, lastDodge))
            dodge(here, onward, staying);
    }

    Vec2 input(const World& /*world*/, const PlayerView& player) override
    {
        return m_dodge != Vec2{} ? m_dodge * m_pace : m_walker.walk(player.position, m_pace);
    }

    bool isHeldUp() const override { return !m_running && m_heldUp > longestPlainWait; }

private:
    // Seconds.
    static constexpr double foresight = 1.5;
    static constexpr double longestPlainWait = 5;

    static constexpr int glances = 8;
    static constexpr int directions = 12;
    static constexpr double creep = 0.55;

    /// A step forward after each step back is no headway.
    double secondsWithoutHeadway(Tick now)
    {
        if (!m_lastHeadway || m_walker.distanceLeft() < m_leastLeft - m_setup.speed * foresight) {
            m_leastLeft = m_walker.distanceLeft();
            m_lastHeadway = now;
        }
        return m_setup.stage.toSeconds(now - *m_lastHeadway);
    }

    bool isNearEarshot(Vec2 place) const
    {
        return std::ranges::any_of(m_guards, [&](const GuardView& guard) {
            const double range = guard.sensor.hearingRange;
            return range > 0 && distance(guard.position, place) <= range + m_setup.speed * foresight / 3;
        });
    }

    /// It expects a guard to go straight on, and gives cones a wide berth. When running, it expects to be headed off.
    bool threatens(const GuardView& guard, Vec2 place, double ahead) const
    {
        if (m_running)
            return distance(guard.position, place) <
                   guard.behaviour->catchDistance * 1.5 + length(guard.velocity) * ahead / 2;
        Sensor expected = guard.sensor;
        expected.cone = {guard.position + guard.velocity * ahead, guard.cone.facing, guard.cone.range * 1.1,
                         std::min(360.0, guard.cone.angle + 20)};
        return m_setup.wouldSee(expected, place) || m_setup.wouldHear(expected, place, Footsteps::Quiet);
    }

    /// For how many glances ahead a course stays clear. `course` gives the place after some seconds.
    template <typename Course>
    int safeGlances(const Course& course) const
    {
        for (int glance = 0; glance < glances; ++glance) {
            const double ahead = foresight * (glance + 1) / glances;
            const Vec2 place = course(ahead);
            if (std::ranges::any_of(m_guards, [&](const GuardView& guard) { return threatens(guard, place, ahead); }))
                return glance;
        }
        return glances;
    }

    Vec2 placeAfter(double seconds, Vec2 here, Vec2 direction) const
    {
        return m_setup.area.slide(here, direction * (m_pace * m_setup.speed * seconds));
    }

    /// Goes on round the edge of what stays in the way, though at first that leads no nearer to the goal.
    bool skirt(Vec2 here, Vec2 lastDodge)
    {
        const double reach = m_pace * m_setup.speed * foresight;
        double least = m_walker.distanceLeft() + reach * 0.75;
        for (int index = 0; index < directions; ++index) {
            const Vec2 direction = directionOf(360.0 * index / directions);
            const auto course = [&](double ahead) { return placeAfter(ahead, here, direction); };
            const Vec2 end = course(foresight);
            const bool turnsBack = dot(direction, lastDodge) < -0.1;
            if (turnsBack || distance(here, end) < reach * 0.75 || safeGlances(course) < glances)
                continue;
            if (const double left = m_setup.wayFrom(end).length; left < least) {
                least = left;
                m_dodge = direction;
            }
        }
        return m_dodge != Vec2{};
    }

    /// Of the courses that stay clear longest, takes the one that ends nearest the goal.
    void dodge(Vec2 here, int onward, int staying)
    {
        const double reach = m_pace * m_setup.speed;
        const double left = m_walker.distanceLeft();
        auto best = std::max(std::pair(onward, reach * foresight - left), std::pair(staying, -left));
        for (int index = 0; index < directions; ++index) {
            const Vec2 direction = directionOf(360.0 * index / directions);
            const auto course = [&](double ahead) { return placeAfter(ahead, here, direction); };
            const int safe = safeGlances(course);
            if (safe < best.first)
                continue;
            if (const std::pair score(safe, -m_setup.wayFrom(course(foresight)).length); score > best) {
                best = score;
                m_dodge = direction;
            }
        }
        if (m_dodge == Vec2{} && staying > onward)
            m_pace = 0;
    }

    const BotSetup& m_setup;
    WayWalker m_walker;
    double m_patience; ///< Seconds.
    double m_leastLeft;
    std::optional<Tick> m_lastHeadway;
    double m_heldUp = 0; ///< Seconds.

    // What it made of its last look round.
    std::vector<GuardView> m_guards; ///< Good only during react().
    bool m_running = false;
    double m_pace = 0;
    Vec2 m_dodge; ///< Zero while it keeps to the way.
};

} // namespace

std::unique_ptr<Bot> makeCautiousBot(const BotSetup& setup, Vec2 from, Random& random)
{
    return std::make_unique<CautiousBot>(setup, from, random);
}

} // namespace patrol
