#include "core/simulation/replay/timeline.h"

namespace patrol {

Timeline::Timeline(std::shared_ptr<const Stage> stage, Replay replay, PlayerPresence presence)
    : m_replay(std::move(replay)), m_world(stage, m_replay.seed.value_or(stage->level().seed), presence),
      m_keyframes(m_world)
{
    m_world.admitGuards(m_replay);
}

std::span<const Event> Timeline::advance()
{
    const std::span<const Event> events = m_world.step(m_replay);
    m_keyframes.offer(m_world);
    return events;
}

std::span<const Event> Timeline::record(std::optional<Vec2> input, std::optional<Vec2> throwAt)
{
    if (m_world.outcome() != Outcome::Running)
        return {};
    recordAhead(input);
    if (throwAt)
        m_replay.throws.push_back({m_world.tick() + 1, *throwAt});
    return advance();
}

void Timeline::recordAhead(std::optional<Vec2> input)
{
    if (m_world.outcome() != Outcome::Running)
        return;
    takeOver();
    m_replay.append(m_world.tick() + 1, {.direction = input}, m_world.stage().level());
}

void Timeline::addGuards(std::vector<AddedGuard> guards)
{
    if (m_world.outcome() != Outcome::Running)
        return;
    takeOver();
    for (AddedGuard& guard : guards) {
        guard.tick = m_world.tick() + 1;
        m_replay.addedGuards.push_back(std::move(guard));
    }
    m_world.admitGuards(m_replay);
}

void Timeline::seek(Tick tick, const Progress& progress)
{
    skipToward(tick);
    constexpr Tick ticksBetweenReports = 16;
    const Tick first = m_world.tick();
    while (m_world.tick() < tick && m_world.outcome() == Outcome::Running) {
        if (const Tick done = m_world.tick() - first; done % ticksBetweenReports == 0)
            progress.report(static_cast<double>(done) / static_cast<double>(tick - first));
        advance();
    }
}

void Timeline::skipToward(Tick tick)
{
    const World& keyframe = m_keyframes.latestAt(tick);
    if (tick < m_world.tick() || keyframe.tick() > m_world.tick()) {
        m_world = keyframe;
        m_world.admitGuards(m_replay);
    }
}

void Timeline::adoptKeyframes(const Timeline& twin)
{
    if (twin.m_keyframes.last().tick() > m_keyframes.last().tick())
        m_keyframes = twin.m_keyframes;
}

void Timeline::reset()
{
    m_replay = {.seed = m_replay.seed};
    m_keyframes = Keyframes(m_keyframes.latestAt(0));
    m_world.reset();
}

void Timeline::takeOver()
{
    const Tick now = m_world.tick();
    const auto forgetAfter = [](Tick last, auto& entries) {
        while (!entries.empty() && entries.back().tick > last)
            entries.pop_back();
    };
    forgetAfter(now, m_replay.inputs);
    forgetAfter(now, m_replay.moves);
    forgetAfter(now, m_replay.throws);
    forgetAfter(now, m_replay.noises);
    forgetAfter(now, m_replay.takes);
    forgetAfter(now + 1, m_replay.addedGuards);
    m_replay.ticks = now;
    m_keyframes.forgetAfter(now);
}

} // namespace patrol
