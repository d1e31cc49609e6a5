#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace patrol {

/// The words that stand for an enumeration's values in a file.
template <typename Enum, std::size_t Count>
struct EnumKeys {
    std::array<std::string_view, Count> keys;

    std::string_view of(Enum value) const { return keys.at(static_cast<std::size_t>(value)); }

    std::optional<Enum> find(std::string_view key) const
    {
        const auto found = std::ranges::find(keys, key);
        return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
    }
};

/// A key for each value, up to and including `Last`.
template <auto Last, typename... Keys>
constexpr auto enumKeys(Keys... keys)
{
    static_assert(sizeof...(keys) == static_cast<std::size_t>(Last) + 1);
    return EnumKeys<decltype(Last), sizeof...(keys)>{{keys...}};
}

} // namespace patrol
