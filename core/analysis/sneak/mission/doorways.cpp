#include "core/analysis/sneak/mission/doorways.h"

#include "core/perception/environment.h"
#include "core/simulation/routes/walkable_area.h"

#include <algorithm>

namespace patrol {

bool isStoppedByDoor(const Stage& stage, std::size_t door, const Segment& move)
{
    constexpr double rounding = 1 - 1e-6;
    const DoorIndex& doors = stage.environment().doors();
    return blocks(doors.wallOf(door), Blocks::Movement) &&
           doors.distanceTo(door, move) <= rounding * walkerRadius(stage.level().player->radius, stage.level().bounds);
}

std::vector<CellIndex> doorwayOf(const Stage& stage, std::size_t door, const Lattice& lattice)
{
    const Rect area = Rect::around(stage.level().doors[door].points)
                          .grown(stage.level().player->radius + Lattice::longestMove * lattice.grid().cell);
    // A move shuts only its nearer end, which leaves a corridor open that runs past the door.
    const auto rank = [&](CellIndex node) {
        return std::tuple(node == lattice.start(), stage.environment().doors().distanceTo(door, lattice.place(node)),
                          node);
    };
    std::vector<CellIndex> nodes;
    for (CellIndex node = 0; node < lattice.size(); ++node) {
        const Vec2 place = lattice.place(node);
        if (!area.contains(place))
            continue;
        bool shut = node != lattice.start() && isStoppedByDoor(stage, door, {place, place});
        lattice.forEachNeighbour(node, [&](CellIndex next, double) {
            shut = shut || (isStoppedByDoor(stage, door, {place, lattice.place(next)}) && rank(node) < rank(next));
        });
        if (shut)
            nodes.push_back(node);
    }
    return nodes;
}

} // namespace patrol
