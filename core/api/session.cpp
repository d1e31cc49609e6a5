#include "core/api/session.h"

#include "core/formats/files/files.h"
#include "core/formats/level/replay_file.h"

#include <array>
#include <utility>

namespace patrol {

namespace {

/// A replay has no -0, and must give the run the very same bits.
Vec2 withoutNegativeZero(Vec2 v)
{
    return v + Vec2{};
}

} // namespace

void refuseIndex(const char* kind, std::int64_t index, std::size_t total)
{
    throw std::out_of_range(std::string("There is no ") + kind + " with the index " + std::to_string(index) +
                            ": the count is " + std::to_string(total) + ".");
}

Session::Session(LoadedLevel loaded, std::optional<Seed> seed) : Session(sourceOf(std::move(loaded)), seed) {}

Session::Session(std::shared_ptr<const Source> source, std::optional<Seed> seed)
    : m_source(std::move(source)), m_world(m_source->stage, seed.value_or(level().seed))
{
}

std::shared_ptr<const Session::Source> Session::sourceOf(LoadedLevel loaded)
{
    auto source = std::make_shared<Source>();
    source->stage = makeStage(std::move(loaded.level));
    for (const Diagnostic& warning : loaded.warnings)
        source->warnings.push_back(warning.text());
    return source;
}

void Session::steerPlayer(Vec2 direction)
{
    requirePlayer();
    requireValidPoint(direction, "the player's direction");
    m_next.direction = withoutNegativeZero(direction);
    m_next.move.reset();
}

void Session::movePlayer(Vec2 place, int loudness)
{
    constexpr std::array<std::optional<Footsteps>, 4> byLoudness{std::nullopt, Footsteps::None, Footsteps::Quiet,
                                                                 Footsteps::Loud};
    requirePlayer();
    requireValidPoint(place, "the player's place");
    if (loudness < 0 || loudness >= std::ssize(byLoudness))
        throw std::invalid_argument(std::to_string(loudness) + " is not a loudness.");
    m_next.move = PlayerMove{withoutNegativeZero(place), byLoudness[static_cast<std::size_t>(loudness)]};
    m_next.direction.reset();
}

void Session::throwAt(Vec2 target)
{
    requirePlayer();
    requireValidPoint(target, "a throw's target");
    m_next.throws.push_back(withoutNegativeZero(target));
}

void Session::makeNoise(const GameNoise& noise)
{
    requireValid(noise);
    m_next.noises.push_back({withoutNegativeZero(noise.place), noise.range});
}

void Session::takeItem(std::size_t index)
{
    requirePlayer();
    if (index >= level().items.size())
        refuseIndex("item", static_cast<std::int64_t>(index), level().items.size());
    m_next.takes.push_back(static_cast<std::uint32_t>(index));
}

std::span<const Event> Session::step()
{
    if (m_recording && m_world.outcome() == Outcome::Running)
        m_recording->append(m_world.tick() + 1, m_next, level());
    const std::span<const Event> events = m_world.step(m_next);
    m_next.throws.clear();
    m_next.noises.clear();
    m_next.takes.clear();
    return events;
}

void Session::reset()
{
    m_world.reset();
    m_next = {};
    if (m_recording)
        startRecording();
}

void Session::startRecording()
{
    if (m_world.tick() > 0)
        throw std::logic_error("A recording must start at tick 0. Reset the run first.");
    m_recording = Replay{.seed = m_world.seed(), .ticks = 0};
}

std::string Session::replayText() const
{
    if (!m_recording)
        throw std::logic_error("The run has not been recorded. Start recording before the first step.");
    std::string text = patrol::replayText(*m_recording, level());
    parseReplay(text, level()); // A very long run passes the file format's limits.
    return text;
}

void Session::writeReplay(const std::filesystem::path& file) const
{
    writeFile(file, replayText());
}

void Session::requirePlayer() const
{
    if (!level().player)
        throw std::logic_error("The level has no player.");
}

} // namespace patrol
