#pragma once

#include "core/analysis/trials/bot.h"

#include <vector>

namespace patrol {

/// Takes a bot along the shortest way to the goal.
class WayWalker {
public:
    WayWalker(const BotSetup& setup, Vec2 from);

    double distanceLeft() const { return m_cornersAlong.back() - m_along; }
    /// The place that lies this much further along.
    Vec2 placeAhead(double ahead) const;
    /// The input for one tick at this share of full speed.
    Vec2 walk(Vec2 position, double pace);

private:
    void follow(std::vector<Vec2> points);
    void rejoin(Vec2 position);
    std::size_t legAt(double along) const;

    const BotSetup* m_setup;
    std::vector<Vec2> m_points;
    std::vector<double> m_cornersAlong; ///< How far along the way each of its points lies.
    double m_along = 0;
};

} // namespace patrol
