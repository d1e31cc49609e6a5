#include "core/steering/route_cursor.h"

namespace patrol {

namespace {

std::uint32_t drawBranch(std::span<const Branch> branches, Random& random)
{
    double total = 0;
    for (const Branch& branch : branches)
        total += branch.weight;
    double left = random.between(0, total);
    int drawn = branches.front().to;
    for (auto branch = branches.begin(); branch != branches.end() && left >= 0; ++branch) {
        drawn = branch->weight > 0 ? branch->to : drawn;
        left -= branch->weight;
    }
    return static_cast<std::uint32_t>(drawn);
}

} // namespace

bool RouteCursor::atEnd(RouteMode mode, std::size_t count, std::span<const Branch> branches) const
{
    return branches.empty() && (count < 2 || (mode == RouteMode::Once && index == (backward ? 0 : count - 1)));
}

void RouteCursor::advance(RouteMode mode, std::size_t count, std::span<const Branch> branches, Random& random)
{
    if (atEnd(mode, count, branches))
        return;
    if (!branches.empty()) {
        index = std::min(drawBranch(branches, random), static_cast<std::uint32_t>(count - 1));
        return;
    }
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
