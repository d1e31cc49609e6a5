// The functions that make, change, save and destroy a run.
#include "core/api/c/boundary.h"
#include "core/formats/files/files.h"

using namespace patrol;
using namespace patrol::c;

namespace {

template <typename Load>
patrol_result openEncounter(const uint64_t* seed, patrol_encounter* encounter, const Load& load)
{
    return guarded([&] {
        *nonNull(encounter, "encounter") = {};
        encounter->id = openHandle(HandleKind::Encounter, Session(load(), seed ? std::optional(*seed) : std::nullopt));
    });
}

std::string_view bytesAt(const void* start, size_t length, const char* name)
{
    return length == 0 ? std::string_view() : std::string_view(static_cast<const char*>(nonNull(start, name)), length);
}

} // namespace

patrol_result patrol_load_file(const char* path, const uint64_t* seed, patrol_encounter* encounter)
{
    return openEncounter(seed, encounter, [&] { return readLevel(pathFromUtf8(nonNull(path, "path"))); });
}

patrol_result patrol_load_text(const char* json, size_t length, const uint64_t* seed, patrol_encounter* encounter)
{
    return openEncounter(seed, encounter, [&] { return parseLevel(bytesAt(json, length, "json")); });
}

patrol_result patrol_destroy(patrol_encounter encounter)
{
    return guarded([&] { closeHandle(HandleKind::Encounter, encounter.id); });
}

patrol_result patrol_steer_player(patrol_encounter encounter, double x, double y)
{
    return withSession(encounter, [&](Session& session) { session.steerPlayer({x, y}); });
}

patrol_result patrol_move_player(patrol_encounter encounter, double x, double y, patrol_loudness loudness)
{
    return withSession(encounter, [&](Session& session) { session.movePlayer({x, y}, loudness); });
}

patrol_result patrol_throw_at(patrol_encounter encounter, double x, double y)
{
    return withSession(encounter, [&](Session& session) { session.throwAt({x, y}); });
}

patrol_result patrol_make_noise(patrol_encounter encounter, double x, double y, double range)
{
    return withSession(encounter, [&](Session& session) { session.makeNoise({{x, y}, range}); });
}

patrol_result patrol_take_item(patrol_encounter encounter, int32_t item)
{
    return withSession(encounter, [&](Session& session) {
        session.takeItem(checkedIndex(item, session.level().items.size(), "item"));
    });
}

patrol_result patrol_step(patrol_encounter encounter)
{
    return withRun(encounter, [](Run& run) {
        const std::span<const Event> events = run.session.step();
        run.events.assign(events.begin(), events.end());
    });
}

patrol_result patrol_reset(patrol_encounter encounter)
{
    return withRun(encounter, [](Run& run) {
        run.session.reset();
        run.events.clear();
    });
}

patrol_result patrol_create_snapshot(patrol_encounter encounter, patrol_snapshot* snapshot)
{
    if (snapshot)
        *snapshot = {};
    return withSession(encounter, [&](const Session& session) {
        patrol_snapshot& handle = *nonNull(snapshot, "snapshot");
        handle.id = openHandle(HandleKind::Snapshot, session);
    });
}

patrol_result patrol_restore_snapshot(patrol_encounter encounter, patrol_snapshot snapshot)
{
    return withRun(encounter, [&](Run& run) {
        // A snapshot never changes, so it needs no lock.
        run.session.restore(findHandle(HandleKind::Snapshot, snapshot.id)->session);
        run.events.clear();
    });
}

patrol_result patrol_destroy_snapshot(patrol_snapshot snapshot)
{
    return guarded([&] { closeHandle(HandleKind::Snapshot, snapshot.id); });
}

patrol_result patrol_save(patrol_encounter encounter, void* bytes, size_t capacity, size_t* length)
{
    return withSession(encounter,
                       [&](const Session& session) { copyTextOut(session.save(), bytes, capacity, length); });
}

patrol_result patrol_restore(patrol_encounter encounter, const void* bytes, size_t length)
{
    return withRun(encounter, [&](Run& run) {
        run.session.restore(bytesAt(bytes, length, "bytes"));
        run.events.clear();
    });
}

patrol_result patrol_start_recording(patrol_encounter encounter)
{
    return withSession(encounter, [](Session& session) { session.startRecording(); });
}

patrol_result patrol_stop_recording(patrol_encounter encounter)
{
    return withSession(encounter, [](Session& session) { session.stopRecording(); });
}

patrol_result patrol_get_replay(patrol_encounter encounter, char* json, size_t capacity, size_t* length)
{
    return withSession(encounter,
                       [&](const Session& session) { copyTextOut(session.replayText(), json, capacity, length); });
}

patrol_result patrol_write_replay(patrol_encounter encounter, const char* path)
{
    return withSession(encounter,
                       [&](const Session& session) { session.writeReplay(pathFromUtf8(nonNull(path, "path"))); });
}
