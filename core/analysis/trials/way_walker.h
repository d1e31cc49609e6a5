#pragma once

#include "core/analysis/trials/bot.h"

#include <vector>

namespace patrol {

/// Takes a bot forwards or backwards along the way in its briefing.
class WayWalker {
public:
    explicit WayWalker(const Briefing& briefing);

    /// The place that lies this much further along; behind, if it is negative.
    Vec2 placeAhead(double ahead) const;
    /// The input for one tick at this share of full speed. A negative pace goes back.
    Vec2 walk(Vec2 position, double pace);

private:
    std::size_t legAt(double along) const;

    const Briefing& m_briefing;
    std::vector<double> m_cornersAlong; ///< How far along the way each of its points lies.
    double m_along = 0;
};

} // namespace patrol
