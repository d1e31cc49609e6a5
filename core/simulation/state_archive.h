#pragma once

#include "core/base/random.h"
#include "core/steering/body.h"

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace patrol {

/// The values in an archive are ones that no run could have.
class ImpossibleState : public std::runtime_error {
public:
    ImpossibleState() : std::runtime_error("The run's state is not a possible one.") {}
};

/// Writes a run's state as bytes that are the same on every platform, or reads it back. Each part of the state has one
/// transfer() for both directions, so the two cannot disagree. The order of the values is a file format.
class StateArchive {
public:
    /// For writing.
    StateArchive() = default;
    /// For reading. The bytes must outlive it.
    explicit StateArchive(std::string_view bytes) : m_unread(bytes), m_reading(true) {}

    const std::string& written() const { return m_written; }
    bool atEnd() const { return m_unread.empty(); }

    /// Throws ImpossibleState otherwise. A transfer() requires all that its code relies on.
    static void require(bool holds);

    template <typename... Values>
    void operator()(Values&... values)
    {
        (transfer(values), ...);
    }

    /// A whole number or an enumerator, from 0 to `last`.
    template <typename Value>
    void upTo(Value& value, std::type_identity_t<Value> last)
    {
        auto number = static_cast<std::uint64_t>(value);
        transferNumber(number);
        require(number <= static_cast<std::uint64_t>(last));
        value = static_cast<Value>(number);
    }

    /// Writes the flag, or ignores it, and returns the one in the archive.
    bool flag(bool value)
    {
        transfer(value);
        return value;
    }

    template <typename Item, typename Transfer>
    void optional(std::optional<Item>& item, const Transfer& transferItem)
    {
        if (flag(item.has_value()))
            transferItem(item ? *item : item.emplace());
        else
            item.reset();
    }

    template <typename Item, typename Transfer>
    void list(std::vector<Item>& items, const Transfer& transferItem)
    {
        items.resize(transferCount(items.size()));
        for (Item& item : items)
            transferItem(item);
    }

private:
    /// A signed one is a count too. Half its range is left, for the run to count on.
    template <std::integral Integer>
    void transfer(Integer& value)
    {
        constexpr Integer most = std::numeric_limits<Integer>::max();
        upTo(value, std::is_signed_v<Integer> ? static_cast<Integer>(most / 2) : most);
    }
    template <typename Item>
    void transfer(std::optional<Item>& item)
    {
        optional(item, [this](Item& value) { transfer(value); });
    }
    template <typename Item>
    void transfer(std::vector<Item>& items)
    {
        list(items, [this](Item& value) { transfer(value); });
    }
    void transfer(double& value);
    void transfer(Vec2& v) { (*this)(v.x, v.y); }
    void transfer(Body& body) { (*this)(body.position, body.velocity, body.facing); }
    void transfer(Random& random);
    void transfer(std::string& text);

    void transferByte(std::uint8_t& byte);
    void transferNumber(std::uint64_t& number);
    std::size_t transferCount(std::size_t count);

    std::string m_written;
    std::string_view m_unread;
    bool m_reading = false;
};

} // namespace patrol
