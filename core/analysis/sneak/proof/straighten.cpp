#include "core/analysis/sneak/proof/straighten.h"

#include "core/simulation/routes/walkable_area.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// Walks along the old way, always taking the furthest short cut after which the rest of it is still safe.
class Straightener {
public:
    Straightener(std::span<const Vec2> way, const Phases& phases, const Stage& stage, const StepCheck& check)
        : m_old(way), m_phases(phases), m_walls(stage.terrain().movementWalls()), m_check(check),
          m_radius(walkerRadius(stage.level().player->radius, stage.level().bounds)),
          m_motion(*stage.level().player, stage.level().tickRate),
          m_shortestWait(static_cast<std::size_t>(stage.toTicks(0.2))),
          m_longestCut(static_cast<std::size_t>(stage.toTicks(30))), m_new{way.front()}
    {
    }

    std::vector<Vec2> run(const Progress& progress)
    {
        while (m_done + 1 < m_old.size()) {
            const auto done = static_cast<Tick>(m_done);
            m_phase = &m_phases.at(done);
            const Tick end = std::min<Tick>(m_phases.nextChangeAfter(done), std::ssize(m_old) - 1);
            std::size_t ahead = std::min(static_cast<std::size_t>(end - done), m_longestCut);
            for (; ahead > 1 && !tryCut(m_done + ahead); ahead = ahead * 7 / 8)
                progress.throwIfCancelled();
            if (ahead <= 1)
                m_new.push_back(m_old[++m_done]);
        }
        return std::move(m_new);
    }

private:
    /// In ticks.
    struct Cut {
        std::size_t waitBefore = 0;
        std::size_t travel = 0;
        std::size_t waitAfter = 0;

        std::size_t ticks() const { return waitBefore + travel + waitAfter; }
    };

    bool tryCut(std::size_t target)
    {
        const Segment leg{m_new.back(), m_old[target]};
        if (!m_walls.passes(leg.from, leg.to, m_radius))
            return false;

        const std::size_t allowed = target - m_done;
        const auto ticksAt = [&](double share) {
            const double ticks = leg.from == leg.to ? 0 : distance(leg.from, leg.to) / (share * m_motion.stride);
            return std::min(allowed, static_cast<std::size_t>(std::ceil(ticks)));
        };
        for (const std::size_t travel : {ticksAt(1), ticksAt(PlayerMotion::creepShare)}) {
            if (travel < allowed && tryCut(target, {.travel = travel}))
                return true;
            const std::size_t spare = allowed - travel;
            if (spare <= m_shortestWait)
                return tryCut(target, {.travel = allowed});
            if (tryCut(target, {.waitBefore = spare, .travel = travel}) ||
                tryCut(target, {.travel = travel, .waitAfter = spare}))
                return true;
        }
        return false;
    }

    bool tryCut(std::size_t target, Cut cut)
    {
        const std::size_t kept = m_new.size();
        const bool gainsTime = cut.ticks() < target - m_done;
        if (walk(m_old[target], cut) && (!gainsTime || restIsSafe(target))) {
            m_done = target;
            return true;
        }
        m_new.resize(kept);
        return false;
    }

    bool walk(Vec2 to, Cut cut)
    {
        const Vec2 from = m_new.back();
        for (std::size_t tick = 1; tick <= cut.ticks(); ++tick) {
            Vec2 place = tick <= cut.waitBefore ? from : to;
            if (tick > cut.waitBefore && tick < cut.waitBefore + cut.travel)
                place = lerp(from, to, static_cast<double>(tick - cut.waitBefore) / static_cast<double>(cut.travel));
            if (!isSafe(place))
                return false;
            m_new.push_back(place);
        }
        return true;
    }

    /// Standing at either end of a cut is no new place.
    bool isSafe(Vec2 place) const
    {
        const auto tick = static_cast<Tick>(m_new.size());
        return place == m_new.back() ? m_check.allowsRetimed(*m_phase, tick, place, place)
                                     : m_check.allowsNew(*m_phase, tick, m_new.back(), place);
    }

    /// Whether the old way can be followed from `target` on, starting now.
    bool restIsSafe(std::size_t target) const
    {
        for (std::size_t index = target + 1; index < m_old.size(); ++index) {
            const auto tick = static_cast<Tick>(m_new.size() - 1 + index - target);
            if (!m_check.allowsRetimed(m_phases.at(static_cast<Tick>(index) - 1), tick, m_old[index - 1], m_old[index]))
                return false;
        }
        return true;
    }

    std::span<const Vec2> m_old;
    const Phases& m_phases; ///< Of the old way.
    const Phase* m_phase = nullptr;
    const WallIndex& m_walls;
    const StepCheck& m_check;
    double m_radius;
    PlayerMotion m_motion;
    std::size_t m_shortestWait;
    std::size_t m_longestCut;
    std::vector<Vec2> m_new;
    std::size_t m_done = 0; ///< The place on the old way at which the new one ends so far.
};

} // namespace

std::vector<Vec2> straightened(std::span<const Vec2> way, const Phases& phases, const Stage& stage,
                               const StepCheck& check, const Progress& progress)
{
    return Straightener(way, phases, stage, check).run(progress);
}

} // namespace patrol
