#include "core/analysis/trials/person/person_bot.h"

#include "core/analysis/trials/person/key_presser.h"
#include "core/analysis/trials/way_walker.h"
#include "core/simulation/mission/mission_plan.h"

#include <limits>

namespace patrol {

namespace {

/// Watches the guards, learns their rounds, plans a way with a margin, and carries it out imperfectly. All that it
/// knows of guards comes through glance() and isNoticed().
class PersonBot final : public Bot {
public:
    PersonBot(const PersonSetup& setup, PersonMemory& memory)
        : m_setup(setup), m_stage(setup.bot.stage), m_keys(setup.keys), m_memory(memory),
          m_traits(traitsOf(memory.skill)),
          m_hands(setup.bot, setup.keys, m_traits,
                  Random(memory.seed + static_cast<Seed>(memory.ticks), "person's hands")),
          m_ticksPerGlance(std::max<Tick>(1, m_stage.toTicks(0.1))),
          m_glancesPerSecond(1 / m_stage.toSeconds(m_ticksPerGlance)), m_lastHope(m_stage.toSeconds(memory.ticks))
    {
        memory.indexOf.resize(m_stage.level().guards.size());
        for (KnownGuard& guard : memory.guards)
            guard.round.use(setup.footprints);
    }

    bool isHeldUp() const override { return m_intent == Intent::Watch && m_now < m_nextSearch; }

    Vec2 input(const World& world, const PlayerView& player) override
    {
        if (!m_setup.bot.target || m_setup.bot.speed <= 0)
            return {};
        m_now = m_stage.toSeconds(m_memory.ticks);
        if (isNoticed(world, player.position))
            m_memory.calmAt = m_now + calmAfter;
        if (m_memory.ticks++ % m_ticksPerGlance == 0) {
            glance(world, player.position);
            if (m_now >= m_nextThought)
                think(player.position);
        }
        if (m_feelingItsWay)
            return m_feelingItsWay->walk(player.position, m_intent == Intent::Run ? 1 : creepingPace);
        return m_hands.input(player.position, m_now);
    }

private:
    enum class Intent : std::uint8_t { Watch, Sneak, Run };

    // In multiples of a guard's reach: the further of its sight and its earshot.
    static constexpr double viewDistance = 5;
    static constexpr double studyDistance = 3;
    // Seconds.
    static constexpr double studyOfStillGuard = 6;
    static constexpr double calmAfter = 3;
    static constexpr double patience = 60;
    static constexpr double betweenSearches = 4;
    static constexpr double longestStage = 45;
    static constexpr double foresight = 4;

    Glance toGlances(double seconds) const { return static_cast<Glance>(std::lround(seconds * m_glancesPerSecond)); }

    static GuardPose poseOf(const GuardView& guard)
    {
        const Behaviour& usual = *guard.behaviour;
        const double reach = std::max(
            {guard.cone.range, guard.sensor.hearingRange, usual.sight.range, usual.hearing.range, 4 * usual.radius});
        return {guard.sensor, usual.radius, reach};
    }

    /// It sees as the player of a top-down game does: over walls, but only so far.
    static bool isInView(const GuardPose& pose, Vec2 here)
    {
        return distance(here, pose.cone.eye) <= viewDistance * pose.reach;
    }

    static bool isNoticed(const World& world, Vec2 here)
    {
        for (std::size_t index = 0; index < world.guardCount(); ++index) {
            const GuardView guard = world.guard(index);
            if (isAfterPlayer(guard) && isInView(poseOf(guard), here))
                return true;
        }
        return false;
    }

    void glance(const World& world, Vec2 here)
    {
        ++m_memory.glance;
        for (GuardIndex index = 0; index < m_memory.indexOf.size(); ++index) {
            const GuardView guard = world.guard(index);
            GuardPose pose = poseOf(guard);
            const bool inView = isInView(pose, here);
            if (inView && !m_memory.indexOf[index]) {
                m_memory.indexOf[index] = m_memory.guards.size();
                m_memory.guards.push_back(
                    {RoundMemory(m_setup.footprints, m_memory.glance, m_glancesPerSecond), drawMisjudgment()});
                m_memory.guards.back().whenOn = sensorOf({guard.behaviour->sight, guard.behaviour->hearing}, false);
            }
            if (!m_memory.indexOf[index])
                continue;
            KnownGuard& known = m_memory.guards[*m_memory.indexOf[index]];
            known.offUntil = guard.switchedOff ? m_memory.glance + toGlances(secondsOff(world, index)) : 0;
            // It is remembered as it would look when on, or its round would seem safe a lap later.
            if (inView && !guard.switchedOff)
                known.whenOn = guard.sensor;
            static_cast<Sensor&>(pose) = known.whenOn;
            pose.cone.eye = guard.cone.eye;
            pose.cone.facing = guard.cone.facing;
            known.round.add(inView ? std::optional(pose) : std::nullopt);
            known.studiedFor += matters(known.round, here) ? 1 : 0;
        }
    }

    /// The editor shows how long a switch has to run, so the person knows.
    double secondsOff(const World& world, GuardIndex guard) const
    {
        double seconds = 0;
        const auto& items = m_stage.mission().items;
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (world.item(item).taken && std::ranges::count(items[item].guards, guard) > 0)
                seconds = std::max(seconds,
                                   items[item].offTicks ? m_stage.toSeconds(world.item(item).ticksLeft) : longestSpan);
        }
        return seconds;
    }

    Glance drawMisjudgment() { return toGlances(drawError(m_memory.random, m_traits.misjudgment)); }

    void think(Vec2 here)
    {
        m_nextThought = m_now + drawReaction(m_memory.random, m_traits);
        const std::optional<CellIndex> cell = m_keys.cellAt(here);
        m_feelingItsWay.reset();
        if (m_now < m_memory.calmAt || m_now - m_lastHope > patience)
            run(cell);
        else if (cell && std::isfinite(m_keys.toGoal(*cell)))
            sneak(*cell, here);

        // The keys alone cannot line up with a gap that only just fits, or with a goal smaller than a cell.
        const bool nearGoal = cell && m_keys.toGoal(*cell) <= 2 * m_keys.grid().cell && m_hands.movesLeft().empty();
        if (!cell || !std::isfinite(m_keys.toGoal(*cell)) || nearGoal || m_stalls > 1) {
            m_feelingItsWay.emplace(m_setup.bot, here);
            m_hands.begin({}, m_now, 0);
            m_nextThought += m_stalls > 1 ? std::max(1.0, m_stage.toSeconds(6)) : 0;
            m_stalls = 0;
        }
    }

    bool needsNewPlan(Intent intent)
    {
        const bool stalled = m_hands.isStuck(m_now) || m_hands.movesLeft().empty();
        m_stalls += stalled && m_intent == intent ? 1 : 0;
        return m_intent != intent || stalled || m_hands.missedWindow();
    }

    void run(std::optional<CellIndex> cell)
    {
        if (needsNewPlan(Intent::Run) && cell)
            m_hands.begin(planDash(m_keys, *cell, m_setup.bot.speed), m_now, never);
        m_intent = Intent::Run;
    }

    void sneak(CellIndex cell, Vec2 here)
    {
        for (KnownGuard& guard : m_memory.guards)
            guard.round.addNewGround(m_watched);
        const bool onCourse = !needsNewPlan(Intent::Sneak) && planHolds(cell);
        const bool studies =
            std::ranges::any_of(m_memory.guards, [&](const KnownGuard& guard) { return wantsToStudy(guard, here); });
        if (onCourse || studies)
            m_lastHope = m_now;
        // In the middle of a guard's beat it keeps going, unless there is a safe way to somewhere to study from.
        if (onCourse && m_watched.contains(cell) &&
            (studies ? !planRefuge(cell, hurried()).arrives : m_hands.isMoving()))
            return;
        if (onCourse && !studies) {
            if (roundsKnown() > m_roundsPlannedFor)
                findWay(cell);
            return;
        }
        if (!studies && m_now >= m_nextSearch) {
            if (findWay(cell))
                return;
            m_nextSearch = m_now + betweenSearches;
        }
        watch(cell);
    }

    std::ptrdiff_t roundsKnown() const
    {
        return std::ranges::count_if(m_memory.guards, [](const KnownGuard& guard) {
            return guard.round.isOnKnownRound() && !guard.round.hasGaps();
        });
    }

    static bool matters(const RoundMemory& round, Vec2 here)
    {
        return round.pose() && distance(here, round.pose()->cone.eye) <= studyDistance * round.pose()->reach;
    }

    bool wantsToStudy(const KnownGuard& guard, Vec2 here) const
    {
        const RoundMemory& round = guard.round;
        if (!matters(round, here) || guard.offUntil > m_memory.glance || guard.studiedFor >= toGlances(m_traits.study))
            return false;
        if (round.isOnKnownRound()) // What was out of view from further off may be in view from here.
            return guard.studiedFor < round.lap() && round.hasGaps();
        return round.hasMoved() || round.watchedFor() < toGlances(studyOfStillGuard);
    }

    /// Whether the next few seconds of the plan still look safe, going by its own timetable.
    bool planHolds(CellIndex cell)
    {
        const std::span<const KeyMove> moves = m_hands.movesLeft();
        auto move = moves.begin();
        for (Glance ahead = 0; ahead <= toGlances(foresight); ++ahead) {
            const double time = m_now - m_hands.began() + ahead / m_glancesPerSecond;
            while (move != moves.end() && move->arrives <= time)
                cell = move++->to;
            if (move == moves.end() && m_intent == Intent::Sneak)
                break;
            for (KnownGuard& guard : m_memory.guards) {
                const Footprint* footprint = guard.expected(m_memory.glance, ahead);
                if (footprint && footprint->seen[0].contains(cell) &&
                    (move == moves.end() || move->departs > time || footprint->seen[0].contains(move->to)))
                    return false;
            }
        }
        return true;
    }

    /// Takes the most careful plan that there is. Having settled for less once, it does not look far above that again.
    bool findWay(CellIndex cell)
    {
        struct Care {
            double share; ///< Of the margin that it would like.
            std::size_t berth;
        };
        constexpr std::array<Care, 7> ladder{{{1, 2}, {1, 1}, {0.6, 1}, {0.3, 1}, {0.3, 0}, {0.12, 0}, {0, 0}}};

        m_roundsPlannedFor = roundsKnown();
        const double speed = m_setup.bot.speed;
        CellSet targets = m_keys.goal();
        if (const double stageEnd = m_keys.toGoal(cell) - longestStage * speed; stageEnd > 0) {
            m_keys.floor().forEach([&](CellIndex other) {
                if (m_keys.toGoal(other) <= stageEnd)
                    targets.insert(other);
            });
        }
        Glance longestLap = 0;
        for (const KnownGuard& guard : m_memory.guards)
            longestLap = std::max(longestLap, guard.round.lap());
        const double walk = std::min(longestStage, m_keys.toGoal(cell) / speed);
        const double horizon = foresight + 2.5 * walk + 2 * std::min(m_traits.study, longestLap / m_glancesPerSecond);

        for (m_care -= m_care > 0 ? 1 : 0; m_care < ladder.size(); ++m_care) {
            const double margin = ladder[m_care].share * m_traits.margin;
            DangerForecast danger(m_memory.guards, m_memory.glance, {toGlances(margin), ladder[m_care].berth});
            KeyPlan plan = planKeys(m_keys, danger, {cell, targets, horizon, speed, m_glancesPerSecond});
            if (plan.arrives) {
                // It cannot tell that it is late by less than its usual reaction.
                m_hands.begin(std::move(plan), m_now, std::max(margin, 2 * m_traits.reaction) + m_stage.toSeconds(1));
                m_intent = Intent::Sneak;
                return true;
            }
        }
        --m_care;
        return false;
    }

    /// Stays put where no guard has been seen to look, or else gets to such a place, or else dodges.
    void watch(CellIndex cell)
    {
        if (m_intent != Intent::Watch)
            m_hands.begin({}, m_now, never);
        m_intent = Intent::Watch;
        const std::span<const KeyMove> moves = m_hands.movesLeft();
        if (!m_hands.isStuck(m_now) && planHolds(cell) && (!moves.empty() || !m_watched.contains(cell)))
            return;

        KeyPlan plan = planRefuge(cell, hurried());
        m_hands.begin(plan.arrives ? std::move(plan) : planRefuge(cell, {}), m_now, never);
    }

    Caution hurried() const { return {toGlances(m_traits.margin / 2), 1}; }

    KeyPlan planRefuge(CellIndex cell, Caution caution)
    {
        CellSet refuges = m_keys.floor();
        refuges -= m_watched;
        DangerForecast soon(m_memory.guards, m_memory.glance, {toGlances(foresight), 1});
        refuges -= soon.at(0).seen;
        DangerForecast danger(m_memory.guards, m_memory.glance, caution);
        return planKeys(m_keys, danger, {cell, refuges, 1.5 * foresight, m_setup.bot.speed, m_glancesPerSecond});
    }

    static constexpr double never = std::numeric_limits<double>::infinity();

    const PersonSetup& m_setup;
    const Stage& m_stage;
    const KeyGrid& m_keys;
    PersonMemory& m_memory;
    SkillTraits m_traits;
    KeyPresser m_hands;
    std::optional<WayWalker> m_feelingItsWay;

    Tick m_ticksPerGlance;
    double m_glancesPerSecond;
    CellSet m_watched;

    Intent m_intent = Intent::Watch;
    std::size_t m_care = 0;
    std::ptrdiff_t m_roundsPlannedFor = 0;
    int m_stalls = 0;
    // Seconds of the run.
    double m_now = 0;
    double m_nextThought = 0;
    double m_nextSearch = 0;
    double m_lastHope = 0;
};

} // namespace

PersonSetup::PersonSetup(const BotSetup& botSetup, const Progress& progress)
    : bot(botSetup), keys(KeyGrid::suiting(botSetup, progress)), footprints(botSetup, keys)
{
}

std::unique_ptr<Bot> makePersonBot(const PersonSetup& setup, PersonMemory& memory)
{
    return std::make_unique<PersonBot>(setup, memory);
}

} // namespace patrol
