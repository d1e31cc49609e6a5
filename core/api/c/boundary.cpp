#include "core/api/c/boundary.h"

#include "core/api/patrol/encounter.h"

#include <algorithm>
#include <array>
#include <new>
#include <unordered_map>

namespace patrol::c {

namespace {

/// Not a string: it must work when memory has run out, and a destructor would keep the library from unloading.
thread_local std::array<char, 4096> errorMessage{};

patrol_result failWith(patrol_result result, std::string_view message) noexcept
{
    std::size_t length = std::min(message.size(), errorMessage.size() - 1);
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xc0U) == 0x80U)
        --length;
    message.copy(errorMessage.data(), length);
    errorMessage[length] = '\0';
    return result;
}

patrol_result resultFor(RestoreError::Reason reason)
{
    if (reason == RestoreError::Reason::OtherLevel)
        return PATROL_ERROR_SAVE_OTHER_LEVEL;
    return reason == RestoreError::Reason::NewerRelease ? PATROL_ERROR_SAVE_NEWER_RELEASE : PATROL_ERROR_SAVE_DAMAGED;
}

struct HandleTable {
    using Runs = std::unordered_map<std::uint64_t, std::shared_ptr<Run>>;

    Runs& of(HandleKind kind) { return kind == HandleKind::Encounter ? encounters : snapshots; }

    Runs::iterator find(HandleKind kind, std::uint64_t id)
    {
        const auto found = of(kind).find(id);
        if (found == of(kind).end()) {
            throw Failure(PATROL_ERROR_HANDLE, std::string("The handle is not that of ") +
                                                   (kind == HandleKind::Encounter ? "an encounter" : "a snapshot") +
                                                   ", or it has been destroyed.");
        }
        return found;
    }

    std::mutex mutex;
    Runs encounters;
    Runs snapshots;
    std::uint64_t opened = 0;
};

/// Never destroyed, since a game may still use its handles from its own static destructors.
HandleTable& handleTable()
{
    static HandleTable& table = *new HandleTable;
    return table;
}

} // namespace

patrol_result resultOfException() noexcept
{
    try {
        throw;
    } catch (const Failure& error) {
        return failWith(error.result(), error.what());
    } catch (const FileError& error) {
        return failWith(PATROL_ERROR_FILE, error.what());
    } catch (const RestoreError& error) {
        return failWith(resultFor(error.reason()), error.what());
    } catch (const std::invalid_argument& error) {
        return failWith(PATROL_ERROR_ARGUMENT, error.what());
    } catch (const std::out_of_range& error) {
        return failWith(PATROL_ERROR_INDEX, error.what());
    } catch (const std::length_error&) {
        return failWith(PATROL_ERROR_MEMORY, "There is not enough memory.");
    } catch (const std::bad_alloc&) {
        return failWith(PATROL_ERROR_MEMORY, "There is not enough memory.");
    } catch (const std::logic_error& error) {
        return failWith(PATROL_ERROR_STATE, error.what());
    } catch (const std::exception& error) {
        return failWith(PATROL_ERROR_INTERNAL, error.what());
    } catch (...) {
        return failWith(PATROL_ERROR_INTERNAL, "Something unknown went wrong.");
    }
}

std::uint64_t openHandle(HandleKind kind, Session session)
{
    // An odd factor keeps the ids distinct, and scatters them, so that a stray small number is not someone's handle.
    constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15U;
    auto run = std::make_shared<Run>(std::move(session));
    HandleTable& table = handleTable();
    const std::scoped_lock lock(table.mutex);
    return table.of(kind).emplace(++table.opened * scatter, std::move(run)).first->first;
}

std::shared_ptr<Run> findHandle(HandleKind kind, std::uint64_t id)
{
    HandleTable& table = handleTable();
    const std::scoped_lock lock(table.mutex);
    return table.find(kind, id)->second;
}

void closeHandle(HandleKind kind, std::uint64_t id)
{
    if (id == 0)
        return;
    HandleTable::Runs::node_type closed; // Freed once the lock is off.
    HandleTable& table = handleTable();
    const std::scoped_lock lock(table.mutex);
    closed = table.of(kind).extract(table.find(kind, id));
}

IndexRange::IndexRange(std::int32_t firstAsked, std::int32_t countAsked, std::size_t total, const char* kind)
    : first(static_cast<std::size_t>(firstAsked)), count(static_cast<std::size_t>(countAsked))
{
    if (countAsked < 0)
        throw std::invalid_argument("`count` must not be negative.");
    if (firstAsked < 0 || first + count > total)
        refuseIndex(kind, firstAsked < 0 ? firstAsked : static_cast<std::int64_t>(std::max(first, total)), total);
}

void copyOut(std::span<const std::byte> result, std::size_t elementSize, void* buffer, std::size_t capacity,
             std::size_t* length)
{
    const std::size_t needed = result.size() / elementSize;
    *nonNull(length, "length") = needed;
    if (!buffer && capacity == 0)
        return;
    if (!buffer)
        throw std::invalid_argument("The buffer may be null only if its capacity is 0.");
    if (capacity < needed) {
        throw Failure(PATROL_ERROR_CAPACITY, "The buffer's capacity is " + std::to_string(capacity) + ", but " +
                                                 std::to_string(needed) + " is needed.");
    }
    std::ranges::copy(result, static_cast<std::byte*>(buffer));
}

} // namespace patrol::c

const char* patrol_error_message()
{
    return patrol::c::errorMessage.data();
}

int32_t patrol_interface_version()
{
    return PATROL_INTERFACE_VERSION;
}
