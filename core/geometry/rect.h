#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <span>

namespace patrol {

/// An upright rectangle. Its edges count as inside.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect spanning(Vec2 a, Vec2 b)
    {
        const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
    }

    /// The least rectangle that holds all the points.
    static constexpr Rect around(std::span<const Vec2> points)
    {
        Vec2 low = points.empty() ? Vec2{} : points.front();
        Vec2 high = low;
        for (const Vec2 point : points) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
        return spanning(low, high);
    }

    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vec2 least() const { return {x, y}; }
    constexpr Vec2 greatest() const { return {right(), bottom()}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }

    constexpr bool contains(Vec2 p) const { return x <= p.x && p.x <= right() && y <= p.y && p.y <= bottom(); }
    constexpr bool intersects(const Rect& other) const
    {
        return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
    }
    constexpr Vec2 clamped(Vec2 p) const { return {std::clamp(p.x, x, right()), std::clamp(p.y, y, bottom())}; }
    constexpr Rect grown(double margin) const
    {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    constexpr bool operator==(const Rect&) const = default;
};

} // namespace patrol
