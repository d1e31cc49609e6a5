#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace patrol {

using Seed = std::uint64_t;

/// A random stream that gives the same numbers on every platform. It is eight bytes, so each agent can own one.
class Random {
public:
    using result_type = std::uint64_t;

    Random() = default;
    /// Streams with different names are independent, so adding a guard leaves the others as they were.
    Random(Seed seed, std::string_view streamName);

    /// From `low` up to, but not including, `high`; `low` itself when the two are equal.
    double between(double low, double high);
    /// From `low` to `high`, both included.
    int integer(int low, int high);

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()();

    std::uint64_t state() const { return m_state; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state = 0;
};

} // namespace patrol
