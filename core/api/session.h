#pragma once

#include "core/formats/level/level_file.h"
#include "core/simulation/world.h"

#include <filesystem>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

namespace patrol {

/// A run inside a game: what the C and the C++ interfaces share. A value; its copies share the level.
/// A bad value throws std::invalid_argument, a bad index std::out_of_range, and a call at the wrong time
/// std::logic_error. Each leaves it as it was.
class Session {
public:
    Session(LoadedLevel loaded, std::optional<Seed> seed);

    const Level& level() const { return m_source->stage->level(); }
    const std::vector<std::string>& warnings() const { return m_source->warnings; }
    const World& world() const { return m_world; }

    // These two hold until either is called again.
    void steerPlayer(Vec2 direction);
    /// `loudness` is as both interfaces number it.
    void movePlayer(Vec2 place, int loudness);
    bool isSteered() const { return m_next.direction.has_value(); }

    // These are for the next step only.
    void throwAt(Vec2 target);
    void makeNoise(const GameNoise& noise);
    void takeItem(std::size_t index);

    std::span<const Event> step();
    void reset();

    void startRecording();
    void stopRecording() { m_recording.reset(); }
    bool isRecording() const { return m_recording.has_value(); }
    std::string replayText() const;
    void writeReplay(const std::filesystem::path& file) const;

    std::string save() const;
    /// These throw RestoreError. They keep this session's own level, since callers hold its names.
    void restore(std::string_view saved);
    void restore(const Session& snapshot);

private:
    struct Source {
        std::shared_ptr<const Stage> stage;
        std::vector<std::string> warnings;
        // It costs as much as writing the level out, so it waits until it is wanted.
        mutable std::once_flag fingerprinted;
        mutable std::string fingerprint;
    };

    Session(std::shared_ptr<const Source> source, std::optional<Seed> seed);
    static std::shared_ptr<const Source> sourceOf(LoadedLevel loaded);

    const std::string& fingerprint() const;
    void requirePlayer() const;
    void transfer(StateArchive& archive);

    std::shared_ptr<const Source> m_source;
    World m_world;
    TickInput m_next;
    std::optional<Replay> m_recording;
};

/// `kind` is a word such as "guard".
[[noreturn]] void refuseIndex(const char* kind, std::int64_t index, std::size_t total);

template <typename Element>
const Element& entityAt(const std::vector<Element>& entities, std::size_t index, const char* kind)
{
    if (index >= entities.size())
        refuseIndex(kind, static_cast<std::int64_t>(index), entities.size());
    return entities[index];
}

} // namespace patrol
