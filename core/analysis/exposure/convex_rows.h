#pragma once

#include "core/analysis/exposure/cell_bits.h"
#include "core/geometry/vec2.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace patrol {

/// Where up to three half-planes overlap, ready to be cut into rows. x counts columns and y counts rows.
class ConvexRows {
public:
    /// Keeps what lies on the side of `point` that `normal` points to, and `slack` further. `normal` has length 1.
    void keep(Vec2 point, Vec2 normal, double slack)
    {
        constexpr double level = 1e-12;
        const double offset = dot(point, normal) - slack;
        if (normal.x > level)
            m_left[m_leftCount++] = {offset / normal.x, -normal.y / normal.x};
        else if (normal.x < -level)
            m_right[m_rightCount++] = {offset / normal.x, -normal.y / normal.x};
        else if (normal.y > 0)
            m_top = std::max(m_top, point.y - slack);
        else
            m_bottom = std::min(m_bottom, point.y + slack);
    }

    double top() const { return m_top; }
    double bottom() const { return m_bottom; }

    /// The part of `within` that is inside, in a row between top() and bottom().
    ColumnSpan cut(int row, ColumnSpan within) const
    {
        const double y = row;
        return columnsBetween(std::max(std::max(m_left[0].at(y), m_left[1].at(y)), m_left[2].at(y)),
                              std::min(std::min(m_right[0].at(y), m_right[1].at(y)), m_right[2].at(y)), within);
    }

    /// The whole numbers from `low` to `high` that are in `within`, which starts at 0 or later.
    static ColumnSpan columnsBetween(double low, double high, ColumnSpan within)
    {
        low = std::max(low, static_cast<double>(within.first));
        high = std::min(high, static_cast<double>(within.last));
        if (low > high)
            return {};
        const int whole = static_cast<int>(low);
        return {whole + (whole < low ? 1 : 0), static_cast<int>(high)};
    }

private:
    static constexpr double far = std::numeric_limits<double>::infinity();

    struct Side {
        double offset = 0;
        double slope = 0;

        double at(double y) const { return offset + slope * y; }
    };

    std::array<Side, 3> m_left{{{-far, 0}, {-far, 0}, {-far, 0}}};
    std::array<Side, 3> m_right{{{far, 0}, {far, 0}, {far, 0}}};
    std::size_t m_leftCount = 0;
    std::size_t m_rightCount = 0;
    double m_top = -far;
    double m_bottom = far;
};

} // namespace patrol
