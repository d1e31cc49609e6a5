#pragma once

#include "core/api/patrol/patrol.h"
#include "core/api/session.h"

#include <memory>
#include <mutex>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

// What every function of the C interface does on its way in and out.
namespace patrol::c {

/// For the results that no standard exception stands for.
class Failure : public std::runtime_error {
public:
    Failure(patrol_result result, const std::string& message) : std::runtime_error(message), m_result(result) {}

    patrol_result result() const { return m_result; }

private:
    patrol_result m_result;
};

/// Call it in a catch block. It keeps the message for patrol_error_message().
patrol_result resultOfException() noexcept;

template <typename Body>
patrol_result guarded(const Body& body) noexcept
{
    try {
        body();
        return PATROL_OK;
    } catch (...) {
        return resultOfException();
    }
}

/// What a handle stands for. A call holds on to it, so another thread may destroy the handle meanwhile.
struct Run {
    explicit Run(Session start) : session(std::move(start)) {}

    std::mutex mutex;
    Session session;
    std::vector<Event> events;
};

enum class HandleKind : std::uint8_t { Encounter, Snapshot };

std::uint64_t openHandle(HandleKind kind, Session session);
std::shared_ptr<Run> findHandle(HandleKind kind, std::uint64_t id);
void closeHandle(HandleKind kind, std::uint64_t id);

template <typename Body>
patrol_result withRun(patrol_encounter encounter, const Body& body) noexcept
{
    return guarded([&] {
        const std::shared_ptr<Run> run = findHandle(HandleKind::Encounter, encounter.id);
        const std::scoped_lock lock(run->mutex);
        body(*run);
    });
}

template <typename Body>
patrol_result withSession(patrol_encounter encounter, const Body& body) noexcept
{
    return withRun(encounter, [&](Run& run) { body(run.session); });
}

/// `name` is the parameter's.
template <typename Pointee>
Pointee* nonNull(Pointee* pointer, const char* name)
{
    if (!pointer)
        throw std::invalid_argument(std::string("`") + name + "` must not be null.");
    return pointer;
}

/// A run of entities that a caller has asked for.
struct IndexRange {
    /// Throws unless all of them are among the `total`. `kind` is for the message.
    IndexRange(std::int32_t firstAsked, std::int32_t countAsked, std::size_t total, const char* kind);

    std::size_t first;
    std::size_t count;
};

inline std::size_t checkedIndex(std::int32_t index, std::size_t total, const char* kind)
{
    return IndexRange(index, 1, total, kind).first;
}

/// Gives back the length, and copies the result unless that was all that the caller asked for.
void copyOut(std::span<const std::byte> result, std::size_t elementSize, void* buffer, std::size_t capacity,
             std::size_t* length);

inline void copyTextOut(std::string_view text, void* buffer, std::size_t capacity, std::size_t* length)
{
    copyOut(std::as_bytes(std::span(text)), 1, buffer, capacity, length);
}

} // namespace patrol::c
