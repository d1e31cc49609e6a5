#include "core/analysis/sneak/search/plan.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace patrol {

double Plan::switchTime() const
{
    const auto taking = std::ranges::find_if(stops, [](const Stop& stop) { return stop.inventory.running != 0; });
    return taking == stops.end() ? 0 : taking[-1].arrival - taking[-1].travel;
}

std::vector<bool> Plan::closedBeyond(int moves, const Lattice& lattice, const std::vector<bool>* alreadyClosed) const
{
    std::vector<bool> closed(lattice.size(), true);
    std::vector<CellIndex> opened;
    const auto open = [&](CellIndex node) {
        if (closed[node] && !(alreadyClosed && (*alreadyClosed)[node])) {
            closed[node] = false;
            opened.push_back(node);
        }
    };
    for (const Stop& stop : stops)
        open(stop.node);
    for (int move = 0; move < moves; ++move) {
        for (const CellIndex node : std::exchange(opened, {}))
            lattice.forEachNeighbour(node, [&](CellIndex next, double) { open(next); });
    }
    return closed;
}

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
