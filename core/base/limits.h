#pragma once

#include <cstddef>

/// Input past one of these is refused, by a message that names it.
namespace patrol::limits {

constexpr std::size_t fileBytes = std::size_t{128} * 1024 * 1024; ///< After decompression too.
constexpr std::size_t nestingDepth = 64;
constexpr std::size_t agents = 200'000; ///< Guards and vehicles together.
constexpr std::size_t points = 2'000'000;
constexpr double coordinate = 10'000'000;
constexpr int lowestTickRate = 1;
constexpr int highestTickRate = 1000;

} // namespace patrol::limits
