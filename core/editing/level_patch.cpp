#include "core/editing/level_patch.h"

#include <unordered_map>

namespace patrol {

namespace {

template <typename T>
std::optional<std::array<T, 2>> bothIfDifferent(const T& before, const T& after)
{
    if (before == after)
        return std::nullopt;
    return std::array{before, after};
}

} // namespace

LevelPatch::LevelPatch(const Level& before, const Level& after)
    : m_settings(bothIfDifferent<LevelSettings>(before, after)), m_player(bothIfDifferent(before.player, after.player)),
      m_goal(bothIfDifferent(before.goal, after.goal)),
      m_lists(compare(before.walls, after.walls), compare(before.zones, after.zones),
              compare(before.routes, after.routes), compare(before.behaviours, after.behaviours),
              compare(before.guards, after.guards), compare(before.vehicles, after.vehicles))
{
}

bool LevelPatch::empty() const
{
    bool touched = m_settings || m_player || m_goal;
    forEachTouched([&](const Entity&) { touched = true; });
    return !touched;
}

void LevelPatch::apply(Level& level) const
{
    exchange(level, Before, After);
}

void LevelPatch::revert(Level& level) const
{
    exchange(level, After, Before);
}

// Entries that are equal and in the same order on both sides are left out; all others are kept.
template <typename T>
LevelPatch::ListPatch<T> LevelPatch::compare(const std::vector<T>& before, const std::vector<T>& after)
{
    std::unordered_map<EntityId, std::size_t> oldIndices;
    const auto oldIndexOf = [&](EntityId id, std::size_t likeliest) {
        if (likeliest < before.size() && before[likeliest].id == id)
            return likeliest;
        // Most edits keep the order, and never pay for this map.
        for (std::size_t i = oldIndices.empty() ? 0 : before.size(); i < before.size(); ++i)
            oldIndices.emplace(before[i].id, i);
        const auto found = oldIndices.find(id);
        return found == oldIndices.end() ? before.size() : found->second;
    };

    ListPatch<T> patch;
    std::size_t next = 0;
    const auto takeOutUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            patch[Before].push_back({next, before[next]});
    };
    for (std::size_t i = 0; i < after.size(); ++i) {
        const std::size_t old = oldIndexOf(after[i].id, next);
        if (old >= next && old < before.size() && before[old] == after[i]) {
            takeOutUpTo(old);
            ++next;
            continue;
        }
        patch[After].push_back({i, after[i]});
        if (old == next)
            takeOutUpTo(std::min(next + 1, before.size()));
    }
    takeOutUpTo(before.size());
    return patch;
}

template <typename T>
void LevelPatch::exchange(std::vector<T>& list, Side from, Side to) const
{
    const auto& leaving = std::get<ListPatch<T>>(m_lists)[from];
    const auto& coming = std::get<ListPatch<T>>(m_lists)[to];
    if (leaving.empty() && coming.empty())
        return;

    std::vector<T> result;
    result.reserve(list.size() - leaving.size() + coming.size());
    auto nextLeaving = leaving.begin();
    auto nextComing = coming.begin();
    const auto putInThoseDue = [&] {
        for (; nextComing != coming.end() && nextComing->index == result.size(); ++nextComing)
            result.push_back(nextComing->value);
    };
    for (std::size_t i = 0; i < list.size(); ++i) {
        putInThoseDue();
        if (nextLeaving != leaving.end() && nextLeaving->index == i)
            ++nextLeaving;
        else
            result.push_back(std::move(list[i]));
    }
    putInThoseDue();
    list = std::move(result);
}

void LevelPatch::exchange(Level& level, Side from, Side to) const
{
    if (m_settings)
        static_cast<LevelSettings&>(level) = (*m_settings)[to];
    if (m_player)
        level.player = (*m_player)[to];
    if (m_goal)
        level.goal = (*m_goal)[to];
    exchange(level.walls, from, to);
    exchange(level.zones, from, to);
    exchange(level.routes, from, to);
    exchange(level.behaviours, from, to);
    exchange(level.guards, from, to);
    exchange(level.vehicles, from, to);
}

} // namespace patrol
