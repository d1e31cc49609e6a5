#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/way_walker.h"

namespace patrol {

namespace {

/// Runs the shortest way, whatever it meets.
class RushBot final : public Bot {
public:
    explicit RushBot(const Briefing& briefing) : m_walker(briefing, briefing.way) {}

    Vec2 input(const PlayerView& player) override { return m_walker.walk(player.position, 1); }

private:
    WayWalker m_walker;
};

} // namespace

std::unique_ptr<Bot> makeRushBot(const Briefing& briefing)
{
    return std::make_unique<RushBot>(briefing);
}

} // namespace patrol
