#include "core/steering/route_cursor.h"

namespace patrol {

bool RouteCursor::atEnd(RouteMode mode, std::size_t count) const
{
    return count < 2 || (mode == RouteMode::Once && index == (backward ? 0 : count - 1));
}

void RouteCursor::advance(RouteMode mode, std::size_t count, Random& random)
{
    if (atEnd(mode, count))
        return;
    const auto last = static_cast<std::uint32_t>(count - 1);
    if (mode == RouteMode::Random) {
        const auto other = static_cast<std::uint32_t>(random.integer(0, static_cast<int>(last) - 1));
        index = other < index ? other : other + 1;
        return;
    }
    if (mode == RouteMode::PingPong && index == (backward ? 0 : last))
        backward = !backward;
    if (backward)
        index = index == 0 ? last : index - 1;
    else
        index = index == last ? 0 : index + 1;
}

} // namespace patrol
