#pragma once

#include "core/exchange/roles/route_mentions.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace patrol {

/// Places by the unit square that they lie in.
class PlaceSet {
public:
    void add(Vec2 place) { m_places.emplace(squareOf(place), place); }

    /// Near enough to stand on it.
    bool hasNear(Vec2 place) const
    {
        for (const double x : {-1.0, 0.0, 1.0}) {
            for (const double y : {-1.0, 0.0, 1.0}) {
                const auto [first, end] = m_places.equal_range(squareOf(place + Vec2{x, y}));
                const auto isNear = [&](const auto& entry) { return distance(entry.second, place) <= standsOnWithin; };
                if (std::any_of(first, end, isNear))
                    return true;
            }
        }
        return false;
    }

private:
    static std::pair<double, double> squareOf(Vec2 place) { return {std::floor(place.x), std::floor(place.y)}; }

    std::multimap<std::pair<double, double>, Vec2> m_places;
};

} // namespace patrol
