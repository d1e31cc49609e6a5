// The functions that fill a caller's structs.
#include "core/api/c/views.h"
#include "core/simulation/world_state.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>

using namespace patrol;
using namespace patrol::c;

namespace {

/// Where the last field of each struct began in version 1 of the interface. These stay as the structs grow.
template <typename Struct>
constexpr size_t lastOriginalField = 0;
template <>
constexpr size_t lastOriginalField<patrol_level> = offsetof(patrol_level, has_goal);
template <>
constexpr size_t lastOriginalField<patrol_status> = offsetof(patrol_status, recording);
template <>
constexpr size_t lastOriginalField<patrol_event> = offsetof(patrol_event, door);
template <>
constexpr size_t lastOriginalField<patrol_player> = offsetof(patrol_player, in_noisy_zone);
template <>
constexpr size_t lastOriginalField<patrol_guard> = offsetof(patrol_guard, has_destination);
template <>
constexpr size_t lastOriginalField<patrol_item> = offsetof(patrol_item, available);
template <>
constexpr size_t lastOriginalField<patrol_door> = offsetof(patrol_door, blocks_sight);
template <>
constexpr size_t lastOriginalField<patrol_light> = offsetof(patrol_light, on);
template <>
constexpr size_t lastOriginalField<patrol_wall> = offsetof(patrol_wall, blocks_sight);

/// The caller's struct, of `size` bytes, may be an older or a newer one than ours.
template <typename Struct, typename Describe>
void fillArray(Struct* array, size_t size, const IndexRange& range, const Describe& describeOne)
{
    constexpr size_t mostSize = 4096;
    if (size <= lastOriginalField<Struct> || size > mostSize)
        throw std::invalid_argument("`size` must be the sizeof one struct, not " + std::to_string(size) + ".");
    if (range.count > 0 && !array)
        throw std::invalid_argument("The pointer for the result must not be null.");
    const size_t shared = std::min(size, sizeof(Struct));
    for (size_t offset = 0; offset < range.count; ++offset) {
        Struct own;
        std::memset(&own, 0, sizeof own);
        describeOne(own, range.first + offset);
        std::byte* const theirs = reinterpret_cast<std::byte*>(array) + offset * size;
        std::memcpy(theirs, &own, shared);
        std::memset(theirs + shared, 0, size - shared);
    }
}

template <typename Struct, typename Subject>
void fillOne(Struct* out, size_t size, const Subject& subject)
{
    fillArray(out, size, IndexRange(0, 1, 1, ""), [&](Struct& own, size_t) { describe(own, subject); });
}

template <typename Entities, typename Struct>
patrol_result fillEntities(patrol_encounter encounter, Entities Level::* entities, const char* kind, int32_t first,
                           int32_t count, Struct* array, size_t size)
{
    return withSession(encounter, [&](const Session& session) {
        fillArray(array, size, IndexRange(first, count, (session.level().*entities).size(), kind),
                  [&](Struct& own, size_t index) { describe(own, session.world(), index); });
    });
}

template <typename Agent, typename BodyOf>
void fillPoses(std::span<const Agent> agents, const char* kind, int32_t first, int32_t count, patrol_pose* poses,
               const BodyOf& bodyOf)
{
    const IndexRange range(first, count, agents.size(), kind);
    if (range.count > 0)
        nonNull(poses, "poses");
    for (const Agent& agent : agents.subspan(range.first, range.count)) {
        const Body body = bodyOf(agent);
        *poses++ = {toC(body.position), toC(body.velocity), toC(body.facing)};
    }
}

} // namespace

patrol_result patrol_get_level(patrol_encounter encounter, patrol_level* level, size_t size)
{
    return withSession(encounter, [&](const Session& session) { fillOne(level, size, session); });
}

patrol_result patrol_get_status(patrol_encounter encounter, patrol_status* status, size_t size)
{
    return withRun(encounter, [&](const Run& run) { fillOne(status, size, run); });
}

patrol_result patrol_get_hash(patrol_encounter encounter, uint64_t* hash)
{
    return withSession(encounter, [&](const Session& session) { *nonNull(hash, "hash") = session.world().hash(); });
}

patrol_result patrol_get_events(patrol_encounter encounter, int32_t first, int32_t count, patrol_event* events,
                                size_t size)
{
    return withRun(encounter, [&](const Run& run) {
        fillArray(events, size, IndexRange(first, count, run.events.size(), "event"),
                  [&](patrol_event& own, size_t index) { describe(own, run.events[index]); });
    });
}

patrol_result patrol_get_player(patrol_encounter encounter, patrol_player* player, size_t size)
{
    return withSession(encounter, [&](const Session& session) { fillOne(player, size, session.world()); });
}

patrol_result patrol_get_guard_poses(patrol_encounter encounter, int32_t first, int32_t count, patrol_pose* poses)
{
    return withSession(encounter, [&](const Session& session) {
        fillPoses(session.world().state().guards.onDuty(), "guard", first, count, poses,
                  [](const GuardState& guard) -> const Body& { return guard.walker; });
    });
}

patrol_result patrol_get_vehicle_poses(patrol_encounter encounter, int32_t first, int32_t count, patrol_pose* poses)
{
    return withSession(encounter, [&](const Session& session) {
        fillPoses(session.world().state().vehicles.bodies(), "vehicle", first, count, poses, std::identity());
    });
}

patrol_result patrol_get_guards(patrol_encounter encounter, int32_t first, int32_t count, patrol_guard* guards,
                                size_t size)
{
    return fillEntities(encounter, &Level::guards, "guard", first, count, guards, size);
}

patrol_result patrol_get_items(patrol_encounter encounter, int32_t first, int32_t count, patrol_item* items,
                               size_t size)
{
    return fillEntities(encounter, &Level::items, "item", first, count, items, size);
}

patrol_result patrol_get_doors(patrol_encounter encounter, int32_t first, int32_t count, patrol_door* doors,
                               size_t size)
{
    return fillEntities(encounter, &Level::doors, "door", first, count, doors, size);
}

patrol_result patrol_get_lights(patrol_encounter encounter, int32_t first, int32_t count, patrol_light* lights,
                                size_t size)
{
    return fillEntities(encounter, &Level::lights, "light", first, count, lights, size);
}

patrol_result patrol_get_walls(patrol_encounter encounter, int32_t first, int32_t count, patrol_wall* walls,
                               size_t size)
{
    return fillEntities(encounter, &Level::walls, "wall", first, count, walls, size);
}

patrol_result patrol_get_outline(patrol_encounter encounter, patrol_kind kind, int32_t index, patrol_vec2* points,
                                 size_t capacity, size_t* count)
{
    static_assert(sizeof(Vec2) == sizeof(patrol_vec2));
    return withSession(encounter, [&](const Session& session) {
        const std::vector<Vec2> corners = outlineOf(session.world(), kind, index);
        copyOut(std::as_bytes(std::span(corners)), sizeof(Vec2), points, capacity, nonNull(count, "count"));
    });
}
