#include "core/simulation/course.h"

namespace patrol {

void Course::goStraight(Vec2 goal, Vec2 end)
{
    m_aim = end;
    m_set = true;
    m_lastStretch = true;
    m_searchDelay = 0;
    m_goal = goal;
    m_path.reset();
}

void Course::follow(Vec2 goal, std::shared_ptr<const Path> path, std::uint32_t firstCorner)
{
    m_set = true;
    m_searchDelay = 0;
    m_goal = goal;
    m_path = std::move(path);
    aimAt(firstCorner);
}

void Course::leadTo(Vec2 goal, Vec2 from, const Gait& gait)
{
    if (m_set && goal == m_goal)
        return;
    const Vec2 end = gait.ground.standingPlace(goal);
    if (end == from || gait.ground.straight(from, end))
        goStraight(goal, end);
    else
        search(goal, from, end, gait);
}

void Course::turnCorner()
{
    aimAt(m_corner + 1);
}

void Course::cutCorners(Vec2 from, const Ground& ground)
{
    while (!m_lastStretch && (from == m_aim || ground.straight(from, m_path->points[m_corner + 1])))
        turnCorner();
}

void Course::recover(Vec2 from, const Gait& gait)
{
    if (!gait.ground.straight(from, m_aim))
        search(m_goal, from, gait.ground.standingPlace(m_goal), gait);
}

void Course::search(Vec2 goal, Vec2 from, Vec2 to, const Gait& gait)
{
    if (m_searchDelay > 0) {
        --m_searchDelay;
        return;
    }
    follow(goal, std::make_shared<const Path>(gait.ground.approach(from, to)), 1);
    m_searchDelay = static_cast<std::uint16_t>(gait.searchInterval);
}

void Course::aimAt(std::uint32_t corner)
{
    m_corner = corner;
    m_aim = m_path->points[corner];
    m_lastStretch = corner + 1 == m_path->points.size();
}

} // namespace patrol
