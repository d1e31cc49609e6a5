#pragma once

#include "core/design/lanes.h"
#include "core/design/traffic.h"

#include <map>

namespace patrol {

struct View {
    double heading = 0;
    double interest = 0; ///< About 1 for a clear view of the player's way, and more if a landmark is in it.
};

/// What there is to look at from each place. The arguments must outlive it.
class Outlook {
public:
    Outlook(const Site& site, const LaneMap& map, const Traffic& traffic, const Sight& sight);

    /// The directions that are worth looking in, the best first. Chance decides between those that are nearly as good.
    std::vector<View> viewsFrom(Vec2 eye, Random& random);

private:
    std::vector<View> findViews(Vec2 eye) const;
    double floorInView(Vec2 eye, double heading) const;

    const Site& m_site;
    const LaneMap& m_map;
    const Traffic& m_traffic;
    double m_range;
    std::map<std::pair<double, double>, std::vector<View>> m_known;
};

} // namespace patrol
