#include "core/analysis/trials/body_avoidance.h"

#include "core/geometry/angle.h"
#include "core/geometry/segment.h"

#include <algorithm>
#include <array>
#include <limits>

namespace patrol {

void BodyAvoidance::lookAround(const World& world, Vec2 place)
{
    const Level& level = m_setup.stage.level();
    m_place = place;
    m_neighbours.clear();
    for (GuardIndex index = 0; index < level.guards.size(); ++index) {
        const GuardView guard = world.guard(index);
        const double radii = guard.behaviour->radius + level.player->radius;
        const Vec2 step = guard.velocity / level.tickRate;
        const double reach = radii * (1 + bodyCushion) + m_setup.stride + std::abs(step.x) + std::abs(step.y);
        if (distanceSquared(guard.position, place) > reach * reach ||
            m_setup.area.walls().separates(place, guard.position))
            continue;
        const double usualStep = level.guards[index].route.empty() ? 0 : level.guards[index].speed / level.tickRate;
        const double surprise = 2 * std::max(length(step), usualStep);
        m_neighbours.push_back({index, place - guard.position, step, radii, std::min(surprise, radii * bodyCushion)});
    }
}

bool BodyAvoidance::touches(GuardIndex guard) const
{
    return std::ranges::any_of(
        m_neighbours, [&](const Neighbour& near) { return near.guard == guard && length(near.offset) < near.radii; });
}

bool BodyAvoidance::hasRoom() const
{
    return roomWith({}) >= 0;
}

/// The least gap that the move leaves, which is negative if it is too little.
double BodyAvoidance::roomWith(Vec2 input) const
{
    const Vec2 move = m_setup.area.slide(m_place, truncated(input, 1) * m_setup.stride) - m_place;
    double room = std::numeric_limits<double>::infinity();
    for (const Neighbour& near : m_neighbours) {
        const Vec2 end = near.offset + move - near.step;
        room = std::min(room, length(end) - near.radii - near.cushion);
        // A long stride must not jump over a guard either.
        if (dot(near.offset, end - near.offset) < 0)
            room = std::min(room, std::sqrt(distanceSquared(Segment{near.offset, end}, Vec2{})) - near.radii);
    }
    return room;
}

Vec2 BodyAvoidance::steer(Vec2 input) const
{
    if (m_neighbours.empty() || roomWith(input) >= 0)
        return input;
    const Vec2 ahead = input == Vec2{} ? Vec2{1, 0} : normalised(input);
    const auto turned = [&](double degrees, double pace) { return rotated(ahead, directionOf(degrees)) * pace; };
    const double pace = length(input);
    const std::array choices{turned(45, pace),
                             turned(-45, pace),
                             turned(90, pace),
                             turned(-90, pace),
                             Vec2{},
                             turned(45, 1),
                             turned(-45, 1),
                             turned(90, 1),
                             turned(-90, 1),
                             turned(135, 1),
                             turned(-135, 1),
                             turned(180, 1),
                             ahead};
    Vec2 best;
    double mostRoom = -std::numeric_limits<double>::infinity();
    for (const Vec2 choice : choices) {
        const double room = roomWith(choice);
        if (room >= 0)
            return choice;
        if (room > mostRoom) {
            mostRoom = room;
            best = choice;
        }
    }
    return best;
}

} // namespace patrol
