#pragma once

#include "core/navigation/mesh/nav_mesh.h"

#include <algorithm>
#include <array>
#include <vector>

namespace patrol {

/// Every corner's walking distance from a few far-flung ones. By the triangle inequality these bound the way that is
/// left to a goal, and among rooms and caves they do so more closely than a straight line (Goldberg and Harrelson).
class Landmarks {
public:
    using Distances = std::array<float, 8>;

    /// What is known of one place's distance from each landmark.
    struct Bounds {
        Distances least{};
        Distances most{};
    };

    /// There are none for a small or an open mesh, where they would not repay their cost.
    explicit Landmarks(const NavMesh& mesh);

    Bounds boundsOf(const NavMesh& mesh, const MeshLocation& place) const;

    /// No way from the corner to that place is shorter.
    double leastWay(MeshIndex corner, const Bounds& bounds) const
    {
        if (m_corners.empty())
            return 0;
        const Distances& own = m_corners[corner];
        float least = 0;
        for (std::size_t i = 0; i < own.size(); ++i)
            least = std::max(least, std::max(bounds.least[i] - own[i], own[i] - bounds.most[i]));
        return least;
    }

private:
    std::vector<Distances> m_corners; ///< Zeros for a corner on another island.
};

} // namespace patrol
