#include "core/navigation/navigator.h"

#include "core/terrain/wall_index.h"

namespace patrol {

// Straight ways only, until the navigation mesh is in place.
struct Navigator::Data {
    WallIndex walls;
    Rect bounds;
    double radius;
};

Navigator::Navigator(std::span<const Wall> walls, const Rect& bounds, double radius)
    : m_data(new Data{{walls, Blocks::Movement, bounds}, bounds, radius})
{
}

Navigator::~Navigator() = default;

std::optional<Path> Navigator::shortestPath(Vec2 from, Vec2 to) const
{
    return straight(from, to) ? std::optional(Path{{from, to}, distance(from, to)}) : std::nullopt;
}

Path Navigator::approach(Vec2 from, Vec2 to) const
{
    const Vec2 end = m_data->walls.nearestFree(to, m_data->radius);
    return {{from, end}, distance(from, end)};
}

bool Navigator::connected(Vec2 from, Vec2 to) const
{
    return straight(from, to);
}

bool Navigator::straight(Vec2 from, Vec2 to) const
{
    return m_data->bounds.contains(from) && m_data->bounds.contains(to) && m_data->walls.fits(from, m_data->radius) &&
           m_data->walls.passes(from, to, m_data->radius);
}

} // namespace patrol
