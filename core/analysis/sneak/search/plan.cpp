#include "core/analysis/sneak/search/plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

std::vector<Vec2> Plan::places(const Lattice& lattice) const
{
    std::vector<Vec2> places(static_cast<std::size_t>(std::max(1.0, std::ceil(ticks()))) + 1);
    std::size_t next = 0;
    for (std::size_t tick = 0; tick < places.size(); ++tick) {
        const auto time = static_cast<double>(tick);
        while (next < stops.size() && stops[next].arrival <= time)
            ++next;
        places[tick] = lattice.place(stops[next - 1].node);
        if (next < stops.size() && stops[next].arrival - time < stops[next].travel)
            places[tick] =
                lerp(lattice.place(stops[next].node), places[tick], (stops[next].arrival - time) / stops[next].travel);
    }
    return places;
}

} // namespace patrol
