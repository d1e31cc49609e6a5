#pragma once

#include "core/model/level.h"

#include <array>
#include <optional>
#include <tuple>
#include <vector>

namespace patrol {

/// The difference between two levels. It holds only the entities that differ, so an undo history stays small.
class LevelPatch {
public:
    LevelPatch(const Level& before, const Level& after);

    bool empty() const;
    bool touchesSettings() const { return m_settings.has_value(); }

    void apply(Level& level) const;
    void revert(Level& level) const;

    /// Calls `visit` with the old and the new value of each entity that differs.
    template <typename Visitor>
    void forEachTouched(const Visitor& visit) const
    {
        const auto visitList = [&](const auto& list) {
            for (const auto& side : list) {
                for (const auto& placed : side)
                    visit(placed.value);
            }
        };
        std::apply([&](const auto&... lists) { (visitList(lists), ...); }, m_lists);
    }

private:
    enum Side : std::uint8_t { Before, After };

    template <typename T>
    using BothSides = std::array<T, 2>;

    template <typename T>
    struct Placed {
        std::size_t index = 0;
        T value;
    };

    /// For each side, the entries that only it has, by rising index.
    template <typename T>
    using ListPatch = BothSides<std::vector<Placed<T>>>;

    template <typename... Kinds>
    static std::tuple<ListPatch<EntityOf<Kinds>>...> listPatchesFor(const std::tuple<Kinds...>& kinds);

    template <typename T>
    static ListPatch<T> compare(std::span<const T> before, std::span<const T> after);
    template <typename T>
    void exchange(std::vector<T>& list, Side from, Side to) const;
    template <typename T>
    void exchange(std::optional<T>& single, Side from, Side to) const;
    void exchange(Level& level, Side from, Side to) const;

    std::optional<BothSides<LevelSettings>> m_settings;
    decltype(listPatchesFor(entityKinds)) m_lists;
};

} // namespace patrol
