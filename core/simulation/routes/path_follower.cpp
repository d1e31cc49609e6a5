#include "core/simulation/routes/path_follower.h"

#include "core/geometry/polygon.h"
#include "core/simulation/state_archive.h"

namespace patrol {

void PathFollower::goStraight(Vec2 goal, Vec2 end)
{
    m_aim = end;
    m_set = true;
    m_lastStretch = true;
    m_searchDelay = 0;
    m_goal = goal;
    m_path.reset();
}

void PathFollower::follow(Vec2 goal, std::shared_ptr<const Path> path, std::uint32_t firstCorner)
{
    m_set = true;
    m_searchDelay = 0;
    m_goal = goal;
    m_path = std::move(path);
    aimAt(firstCorner);
}

void PathFollower::leadTo(Vec2 goal, Vec2 from, const Locomotion& locomotion, PathQuality quality)
{
    if (m_set && goal == m_goal)
        return;
    // From far off, the way to where the goal was is as good for now.
    if (quality == PathQuality::Rough && m_set && !m_lastStretch &&
        64 * distanceSquared(goal, m_goal) < distanceSquared(from, goal))
        return;
    const Vec2 end = locomotion.area.standingPlace(goal);
    if (end == from || locomotion.area.straight(from, end))
        goStraight(goal, end);
    else
        search(goal, from, end, locomotion, quality);
}

void PathFollower::turnCorner()
{
    aimAt(m_corner + 1);
}

void PathFollower::cutCorners(Vec2 from, const WalkableArea& area)
{
    while (!m_lastStretch && (from == m_aim || area.straight(from, m_path->points[m_corner + 1])))
        turnCorner();
}

void PathFollower::recover(Vec2 from, const Locomotion& locomotion)
{
    if (!locomotion.area.straight(from, m_aim))
        search(m_goal, from, locomotion.area.standingPlace(m_goal), locomotion, PathQuality::Shortest);
}

void PathFollower::rejoin(Vec2 from, const Locomotion& locomotion)
{
    if (!m_set)
        return;
    cutCorners(from, locomotion.area);
    if (!locomotion.area.straight(from, m_aim)) {
        m_searchDelay = 0;
        recover(from, locomotion);
    }
}

double PathFollower::lengthLeft(Vec2 from) const
{
    const std::span<const Vec2> later = laterCorners();
    return distance(from, m_aim) + (later.empty() ? 0 : distance(m_aim, later.front()) + polylineLength(later));
}

void PathFollower::transfer(StateArchive& archive)
{
    if (!archive.flag(m_set)) {
        clear();
        return;
    }
    std::vector<Vec2> way{m_aim};
    way.insert(way.end(), laterCorners().begin(), laterCorners().end());
    Vec2 goal = m_goal;
    std::uint16_t searchDelay = m_searchDelay;
    archive(goal, way, searchDelay);
    archive.require(!way.empty());
    const double wayLength = polylineLength(way);
    follow(goal, std::make_shared<const Path>(Path{std::move(way), wayLength}), 0);
    m_searchDelay = searchDelay;
}

void PathFollower::search(Vec2 goal, Vec2 from, Vec2 to, const Locomotion& locomotion, PathQuality quality)
{
    if (m_searchDelay > 0) {
        --m_searchDelay;
        return;
    }
    follow(goal, std::make_shared<const Path>(locomotion.area.approach(from, to, quality)), 1);
    m_searchDelay = static_cast<std::uint16_t>(locomotion.searchInterval);
}

void PathFollower::aimAt(std::uint32_t corner)
{
    m_corner = corner;
    m_aim = m_path->points[corner];
    m_lastStretch = corner + 1 == m_path->points.size();
}

} // namespace patrol
