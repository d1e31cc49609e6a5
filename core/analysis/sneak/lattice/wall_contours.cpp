#include "core/analysis/sneak/lattice/wall_contours.h"

#include "core/navigation/mesh/floor_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

std::vector<std::vector<Vec2>> wallContours(const Stage& stage, double radius, double spacing)
{
    const Level& level = stage.level();
    const double grain = stage.terrain().movementWalls().grain();
    // As for the navigator, so that the two agree on which gaps are open.
    const Clearance clearance{std::max({radius - 4 * grain, 32 * grain, 0x1p-18}), 22.5};

    std::vector<std::vector<Vec2>> contours;
    for (const Outline& outline : floorPlan(level.walls, level.bounds, clearance, grain)) {
        std::vector<Vec2>& contour = contours.emplace_back();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 from = outline[index] * grain;
            const Vec2 to = outline[(index + 1) % outline.size()] * grain;
            const auto steps = static_cast<int>(std::ceil(distance(from, to) / spacing));
            for (int step = 0; step < steps; ++step)
                contour.push_back(level.bounds.clamped(lerp(from, to, static_cast<double>(step) / steps)));
        }
    }
    return contours;
}

} // namespace patrol
