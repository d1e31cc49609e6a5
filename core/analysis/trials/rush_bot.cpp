#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/way_walker.h"

namespace patrol {

namespace {

/// Runs the shortest way, whatever it meets.
class RushBot final : public Bot {
public:
    RushBot(const BotSetup& setup, Vec2 from) : m_walker(setup, from) {}

    Vec2 input(const World& /*world*/, const PlayerView& player) override { return m_walker.walk(player.position, 1); }

private:
    WayWalker m_walker;
};

} // namespace

std::unique_ptr<Bot> makeRushBot(const BotSetup& setup, Vec2 from)
{
    return std::make_unique<RushBot>(setup, from);
}

} // namespace patrol
