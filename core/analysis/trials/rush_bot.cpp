#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/way_walker.h"

namespace patrol {

namespace {

/// Runs the shortest way, whatever it meets.
class RushBot final : public Bot {
public:
    explicit RushBot(const BotSetup& setup) : m_walker(setup, setup.start) {}

    Vec2 input(const World& /*world*/, const PlayerView& player) override { return m_walker.walk(player.position, 1); }

private:
    WayWalker m_walker;
};

} // namespace

std::unique_ptr<Bot> makeRushBot(const BotSetup& setup)
{
    return std::make_unique<RushBot>(setup);
}

} // namespace patrol
