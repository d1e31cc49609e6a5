/* Plays ten seconds of the bank example as a game would, and writes a replay and a saved game from the third second.
 * Usage: patrol-c-example LEVEL steer|move REPLAY SAVED */
#include <patrol/patrol.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(patrol_result result)
{
    if (result != PATROL_OK) {
        fprintf(stderr, "%s\n", patrol_error_message());
        exit(2);
    }
}

static void giveInputs(patrol_encounter encounter, int64_t tick, bool ownPhysics)
{
    if (ownPhysics)
        check(patrol_move_player(encounter, 2 + (double)tick / 30, 20,
                                 tick < 300 ? PATROL_LOUDNESS_QUIET : PATROL_LOUDNESS_LOUD));
    else
        check(patrol_steer_player(encounter, 0.5, 0));

    if (tick == 60)
        check(patrol_make_noise(encounter, 9, 9, 6));
    if (tick == 240) {
        int32_t keycard = PATROL_NONE;
        check(patrol_find(encounter, PATROL_KIND_ITEM, "Keycard", &keycard));
        check(patrol_take_item(encounter, keycard));
    }
}

static void printEvent(patrol_encounter encounter, int32_t index)
{
    patrol_event event;
    const char* name = NULL;
    const char* state = NULL;
    check(patrol_get_events(encounter, index, 1, &event, sizeof event));
    if (event.type == PATROL_EVENT_STATE_CHANGE) {
        check(patrol_get_name(encounter, PATROL_KIND_GUARD, event.guard, &name));
        check(patrol_get_state_name(encounter, event.guard, event.to_state, &state));
        printf("tick %" PRId64 ": %s is %s\n", event.tick, name, state);
    } else if (event.type == PATROL_EVENT_TAKE) {
        check(patrol_get_name(encounter, PATROL_KIND_ITEM, event.item, &name));
        printf("tick %" PRId64 ": took %s\n", event.tick, name);
    }
}

static void saveGame(patrol_encounter encounter, const char* path)
{
    size_t length = 0;
    check(patrol_save(encounter, NULL, 0, &length));
    void* bytes = malloc(length);
    check(patrol_save(encounter, bytes, length, &length));
    FILE* file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
    free(bytes);
}

int main(int argc, char* argv[])
{
    if (argc != 5) {
        fputs("Usage: patrol-c-example LEVEL steer|move REPLAY SAVED\n", stderr);
        return 2;
    }
    patrol_encounter encounter;
    patrol_level level;
    check(patrol_load_file(argv[1], NULL, &encounter));
    check(patrol_get_level(encounter, &level, sizeof level));
    check(patrol_start_recording(encounter));
    patrol_pose* poses = calloc((size_t)level.guard_count, sizeof *poses);

    patrol_status status = {0};
    while (status.outcome == PATROL_OUTCOME_RUNNING && status.tick < 600) {
        giveInputs(encounter, status.tick + 1, strcmp(argv[2], "move") == 0);
        check(patrol_step(encounter));
        check(patrol_get_status(encounter, &status, sizeof status));
        for (int32_t index = 0; index < status.event_count; ++index)
            printEvent(encounter, index);
        check(patrol_get_guard_poses(encounter, 0, level.guard_count, poses)); /* A game would draw these. */
        if (status.tick == 180)
            saveGame(encounter, argv[4]);
    }

    uint64_t hash = 0;
    check(patrol_get_hash(encounter, &hash));
    printf("ticks %" PRId64 " hash %016" PRIx64 "\n", status.tick, hash);
    check(patrol_write_replay(encounter, argv[3]));
    free(poses);
    check(patrol_destroy(encounter));
    return 0;
}
