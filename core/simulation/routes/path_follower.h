#pragma once

#include "core/simulation/routes/locomotion.h"

#include <memory>

namespace patrol {

class StateArchive;

/// The way that a walker is taking to some place, and how far along it the walker is.
class PathFollower {
public:
    bool isSet() const { return m_set; }
    /// The place that was asked for. The path may end short of it.
    Vec2 goal() const { return m_goal; }
    /// The next corner, or the end.
    Vec2 aim() const { return m_aim; }
    bool onLastStretch() const { return m_lastStretch; }
    bool endsWithin(double gap, Vec2 place) const { return distanceSquared(place, m_aim) < gap * gap && m_lastStretch; }
    bool endsAt(Vec2 place) const { return m_lastStretch && place == m_aim; }
    /// The corners after aim(), and the end.
    std::span<const Vec2> laterCorners() const
    {
        return m_path ? std::span(m_path->points).subspan(m_corner + 1) : std::span<const Vec2>{};
    }
    double lengthLeft(Vec2 from) const;

    void clear() { *this = {}; }
    void goStraight(Vec2 goal, Vec2 end);
    void follow(Vec2 goal, std::shared_ptr<const Path> path, std::uint32_t firstCorner);
    /// Leads to `goal`. Call it every tick: while a goal behind walls keeps moving, the path is renewed only now and
    /// then, and goal() lags.
    void leadTo(Vec2 goal, Vec2 from, const Locomotion& locomotion, PathQuality quality = PathQuality::Shortest);

    void turnCorner();
    /// For a walker with momentum, who does not keep to the line: skips the corners that it need no longer visit.
    void cutCorners(Vec2 from, const WalkableArea& area);
    /// For such a walker, after it has run into a wall.
    void recover(Vec2 from, const Locomotion& locomotion);
    /// For a walker who was pushed off the line. It searches at once if it must, since it may not test for walls.
    void rejoin(Vec2 from, const Locomotion& locomotion);

    void transfer(StateArchive& archive);

private:
    void search(Vec2 goal, Vec2 from, Vec2 to, const Locomotion& locomotion, PathQuality quality);
    void aimAt(std::uint32_t corner);

    Vec2 m_aim;
    bool m_set = false;
    bool m_lastStretch = false;
    std::uint16_t m_searchDelay = 0;
    std::uint32_t m_corner = 0;
    Vec2 m_goal;
    std::shared_ptr<const Path> m_path; ///< None if the path is straight.
};

} // namespace patrol
