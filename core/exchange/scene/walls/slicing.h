#pragma once

#include "core/exchange/scene/walls/regions.h"

#include <limits>
#include <optional>

// A 3D collider's heights, and its outline at one of them.
namespace patrol {

struct Heights {
    double bottom = std::numeric_limits<double>::infinity();
    double top = -std::numeric_limits<double>::infinity();

    void add(const Collider& collider);
};

Heights heightsOf(const Collider& collider);
/// A slab that is tilted, but can be walked up.
bool isRamp(const Collider& collider);

/// The outline of the part of a hull between two heights.
std::vector<Vec2> hullBetween(const Collider& hull, double bottom, double top, const PlanView& project);
/// Of a box that stands upright, as most walls do, and is alike at every height. Empty for any other hull.
std::vector<Vec2> uprightOutlineOf(const Collider& hull, const Heights& heights, const PlanView& project);
std::vector<std::vector<Vec2>> meshAt(const Collider& mesh, double height, const PlanView& project);
Region regionAt(const Collider& collider, double height, const PlanView& project);
/// The highest surface of a collider that lies under `point`.
std::optional<double> surfaceUnder(const Collider& collider, Vec3 point);

} // namespace patrol
