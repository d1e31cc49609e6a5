#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace patrol {

std::size_t coreCount()
{
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    forEachInParallel(count, 0, work);
}

void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work)
{
    const std::size_t threads = jobs > 0 ? static_cast<std::size_t>(jobs) : coreCount();
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others; // Their destructors wait, also when this thread throws.
    while (others.size() + 1 < std::min(count, threads))
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace patrol
