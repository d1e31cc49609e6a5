#include "core/simulation/replay/keyframes.h"

#include <algorithm>

namespace patrol {

Keyframes::Keyframes(const World& start) : m_frames{std::make_shared<const World>(start)} {}

void Keyframes::offer(const World& world)
{
    if (world.tick() != std::ssize(m_frames) * m_spacing)
        return;
    m_frames.push_back(std::make_shared<const World>(world));

    const std::size_t room = std::clamp<std::size_t>(mostBytes / world.footprint(), 2, mostFrames);
    while (m_frames.size() > room) {
        const std::size_t kept = (m_frames.size() + 1) / 2;
        for (std::size_t index = 1; index < kept; ++index)
            m_frames[index] = m_frames[2 * index];
        m_frames.resize(kept);
        m_spacing *= 2;
    }
}

void Keyframes::forgetAfter(Tick tick)
{
    m_frames.resize(indexAt(tick) + 1);
}

const World& Keyframes::latestAt(Tick tick) const
{
    return *m_frames[indexAt(tick)];
}

std::size_t Keyframes::indexAt(Tick tick) const
{
    return static_cast<std::size_t>(std::clamp<Tick>(tick / m_spacing, 0, std::ssize(m_frames) - 1));
}

} // namespace patrol
