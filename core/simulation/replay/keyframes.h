#pragma once

#include "core/simulation/world.h"

#include <memory>
#include <vector>

namespace patrol {

/// Copies of a run at evenly spaced ticks. When they outgrow their budget, every other one goes and the spacing
/// doubles. Copies of this object share the frames.
class Keyframes {
public:
    static constexpr std::size_t mostFrames = 256;
    static constexpr std::size_t mostBytes = std::size_t{128} * 1024 * 1024;

    /// `start` is at tick 0.
    explicit Keyframes(const World& start);

    /// Keeps a copy if this is the next tick that wants one.
    void offer(const World& world);
    void forgetAfter(Tick tick);
    /// The last one that is not after `tick`.
    const World& latestAt(Tick tick) const;

    const World& last() const { return *m_frames.back(); }
    std::size_t size() const { return m_frames.size(); }

private:
    std::size_t indexAt(Tick tick) const;

    Tick m_spacing = 32;
    std::vector<std::shared_ptr<const World>> m_frames;
};

} // namespace patrol
