#include "core/perception/darkness.h"

#include "core/geometry/angle.h"

#include <clipper.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace patrol {

namespace {

using Region = Darkness::Region;

ClipperLib::Paths inGrains(const Region& region, double grain)
{
    constexpr double furthest = 0x1p60; // Clipper throws a little beyond it.
    const auto whole = [&](double value) { return std::llround(std::clamp(value / grain, -furthest, furthest)); };
    ClipperLib::Paths paths;
    for (const std::vector<Vec2>& outline : region) {
        ClipperLib::Path& path = paths.emplace_back();
        for (const Vec2 point : outline)
            path.emplace_back(whole(point.x), whole(point.y));
    }
    return paths;
}

/// Both go by the non-zero rule. The result holds by the odd-even rule too.
Region regionLess(const Region& region, const Region& cuts, double grain)
{
    ClipperLib::Clipper clipper;
    clipper.AddPaths(inGrains(region, grain), ClipperLib::ptSubject, true);
    clipper.AddPaths(inGrains(cuts, grain), ClipperLib::ptClip, true);
    ClipperLib::Paths paths;
    clipper.Execute(ClipperLib::ctDifference, paths, ClipperLib::pftNonZero, ClipperLib::pftNonZero);

    Region rest;
    for (const ClipperLib::Path& path : paths) {
        std::vector<Vec2>& outline = rest.emplace_back();
        for (const ClipperLib::IntPoint& point : path)
            outline.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} * grain);
    }
    return rest;
}

} // namespace

Darkness::Darkness(const Level& level, const Environment& environment, const Fixtures& fixtures, const Rect& area)
    : m_grain(std::max(level.bounds.width, level.bounds.height) * 0x1p-24)
{
    Region zones;
    for (const Zone& zone : level.zones) {
        if (zone.kind != ZoneKind::Dark || zone.hidden || !Rect::around(zone.points).intersects(area))
            continue;
        // One by one, so that all come to turn the same way, and overlaps do not cancel.
        for (std::vector<Vec2>& outline : regionLess({zone.points}, {}, m_grain))
            zones.push_back(std::move(outline));
    }
    if (zones.empty())
        return;

    Region lit;
    for (std::size_t light = 0; light < level.lights.size(); ++light) {
        if (area.grown(level.lights[light].radius).contains(level.lights[light].position))
            lit.push_back(environment.litRegion(light, fixtures));
    }
    m_region = regionLess(zones, lit, m_grain);
}

Region Darkness::seenPart(const std::vector<Vec2>& visible, const Sensor& sensor) const
{
    if (visible.empty() || sensor.darkRange >= sensor.cone.range)
        return {visible};
    const Rect box = Rect::around(visible);
    Region nearby;
    std::ranges::copy_if(m_region, std::back_inserter(nearby),
                         [&](const auto& outline) { return Rect::around(outline).intersects(box); });
    if (nearby.empty())
        return {visible};

    std::vector<Vec2> close;
    for (int degrees = 0; degrees < 360; degrees += 6)
        close.push_back(sensor.cone.eye + directionOf(degrees) * sensor.darkRange);
    return regionLess({visible}, regionLess(nearby, {close}, m_grain), m_grain);
}

} // namespace patrol
