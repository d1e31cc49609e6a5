#include "core/editing/level_patch.h"

#include <unordered_map>

namespace patrol {

LevelPatch::LevelPatch(const Level& before, const Level& after)
{
    if (static_cast<const LevelSettings&>(before) != static_cast<const LevelSettings&>(after))
        m_settings = BothSides<LevelSettings>{before, after};
    forEachKind([&]<typename Kind>(const Kind& kind) {
        std::get<ListPatch<EntityOf<Kind>>>(m_lists) = compare(kind.in(before), kind.in(after));
    });
}

bool LevelPatch::empty() const
{
    bool touched = touchesSettings();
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
LevelPatch::ListPatch<T> LevelPatch::compare(std::span<const T> before, std::span<const T> after)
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

template <typename T>
void LevelPatch::exchange(std::optional<T>& single, Side from, Side to) const
{
    const auto& patch = std::get<ListPatch<T>>(m_lists);
    if (!patch[to].empty())
        single = patch[to].front().value;
    else if (!patch[from].empty())
        single.reset();
}

void LevelPatch::exchange(Level& level, Side from, Side to) const
{
    if (m_settings)
        static_cast<LevelSettings&>(level) = (*m_settings)[to];
    forEachKind([&](const auto& kind) { exchange(level.*kind.store, from, to); });
}

} // namespace patrol
