#pragma once

#include <cstddef>
#include <functional>

namespace patrol {

/// At least 1.
std::size_t coreCount();

/// Calls `work` with each number below `count`, on as many threads as there are cores, this one among them. If any
/// call throws, the rest are abandoned and one of the exceptions is thrown here.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);
/// The same, on at most `jobs` threads. 0 is one for each core.
void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

} // namespace patrol
