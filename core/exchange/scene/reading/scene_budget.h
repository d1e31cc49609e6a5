#pragma once

#include <cstddef>
#include <string>

namespace patrol {

/// What is left of the limits while a scene is unfolded. A few small files can hold each other many times over, so
/// whatever is repeated for each instance is paid for first. Each of these throws FileError past its limit.
class SceneBudget {
public:
    static constexpr std::size_t mostNodes = 500'000;
    static constexpr std::size_t mostProperties = 512; ///< Of one node. Further ones are passed over.

    explicit SceneBudget(std::string file) : m_file(std::move(file)) {}

    void requireNodes(std::size_t count) const;
    /// Of nodes within nodes, or of files within files.
    void requireDepth(std::size_t depth) const;
    void spend(std::size_t bytes);

private:
    std::string m_file;
    std::size_t m_bytes = 0;
};

} // namespace patrol
