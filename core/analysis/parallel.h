#pragma once

#include <cstddef>
#include <functional>

namespace patrol {

/// Calls `work` once with each index below `count`, on `jobs` threads or, with 0, on every core. The first exception
/// stops the handing out of indices, and is rethrown.
void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

} // namespace patrol
