#include "core/analysis/trials/mission_bot.h"

namespace patrol {

namespace {

class MissionBot final : public Bot {
public:
    MissionBot(const MissionSetup& setup, Skill skill, Seed seed, Random& random, const Progress& progress)
        : m_setup(setup), m_items(setup.itinerary().items), m_memory(skill, seed), m_random(random),
          m_progress(progress)
    {
    }

    void react(const World& world, const PlayerView& player) override
    {
        update(world, player);
        m_bot->react(world, player);
    }

    Vec2 input(const World& world, const PlayerView& player) override
    {
        if (update(world, player))
            m_bot->react(world, player);
        return m_bot->input(world, player);
    }

private:
    /// Returns whether the errand has changed.
    bool update(const World& world, const PlayerView& player)
    {
        if (m_bot && world.stage().level().items.empty())
            return false;
        const auto isDone = [&](std::size_t item) { return world.item(item).taken && !world.item(item).available; };
        while (m_next < m_items.size() && isDone(m_items[m_next]))
            ++m_next;
        // If a timed switch runs out while the way is still barred, it goes back for it.
        if (m_next > 0 && m_bot && m_bot->isHeldUp() && world.item(m_items[m_next - 1]).available)
            --m_next;

        Errand errand{.item = m_next < m_items.size() ? std::optional(m_items[m_next]) : std::nullopt,
                      .locked = lockedDoors(
                          world.stage(), [&](std::size_t item) { return world.item(item).taken; }),
                      .lightOn = world.fixtures().lightOn};
        if (m_bot && errand == m_errand)
            return false;
        m_errand = std::move(errand);
        m_bot = makeBot(m_setup.prepared(m_errand, m_progress), player.position);
        return true;
    }

    std::unique_ptr<Bot> makeBot(const MissionSetup::Prepared& prepared, Vec2 from)
    {
        if (prepared.person)
            return makePersonBot(*prepared.person, m_memory);
        if (m_setup.kind() == BotKind::Cautious)
            return makeCautiousBot(prepared.bot, from, m_random);
        return m_setup.kind() == BotKind::Evader ? makeEvaderBot(prepared.bot) : makeRushBot(prepared.bot, from);
    }

    const MissionSetup& m_setup;
    const std::vector<std::size_t>& m_items;
    std::size_t m_next = 0;
    Errand m_errand;
    PersonMemory m_memory;
    Random& m_random;
    const Progress& m_progress;
    std::unique_ptr<Bot> m_bot;
};

} // namespace

MissionSetup::Prepared::Prepared(const MissionSetup& mission, const Errand& errand, const Progress& progress)
    : bot(mission.m_stage, mission.m_start, errand)
{
    if (mission.m_kind == BotKind::Person)
        person.emplace(bot, progress);
}

MissionSetup::MissionSetup(std::shared_ptr<const Stage> stage, Vec2 start, BotKind kind, const Progress& progress)
    : m_stage(std::move(stage)), m_start(start), m_kind(kind)
{
    if (kind != BotKind::Evader)
        m_itinerary = planBotItinerary(
            *m_stage, start, kind == BotKind::Rush ? SwitchUse::OnlyIfNeeded : SwitchUse::WhereTheyHelp, progress);
}

const MissionSetup::Prepared& MissionSetup::prepared(const Errand& errand, const Progress& progress) const
{
    const std::scoped_lock lock(m_mutex);
    return m_prepared.try_emplace(errand, *this, errand, progress).first->second;
}

std::unique_ptr<Bot> makeMissionBot(const MissionSetup& setup, Skill skill, Seed seed, Random& random,
                                    const Progress& progress)
{
    return std::make_unique<MissionBot>(setup, skill, seed, random, progress);
}

} // namespace patrol
