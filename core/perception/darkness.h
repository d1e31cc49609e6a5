#pragma once

#include "core/geometry/rect.h"
#include "core/perception/environment.h"

#include <vector>

namespace patrol {

/// The outlines of where Environment::inDark() holds at one moment, for drawing.
class Darkness {
public:
    /// A place is inside if an odd number of the outlines hold it.
    using Region = std::vector<std::vector<Vec2>>;

    /// It is right only within `area`. Hidden zones are left out.
    Darkness(const Level& level, const Environment& environment, const Fixtures& fixtures, const Rect& area);

    bool empty() const { return m_region.empty(); }
    const Region& region() const { return m_region; }
    /// The part of the sensor's visible region in which it would see the player: all but the dark that is too far off.
    Region seenPart(const std::vector<Vec2>& visible, const Sensor& sensor) const;

private:
    double m_grain;
    Region m_region;
};

} // namespace patrol
