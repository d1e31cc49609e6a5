/* Runs a Patrol level inside a game, by the same step as the editor and the command line. C99; link libpatrol.
 *
 * x runs right and y runs down. Angles are degrees. Texts and paths are UTF-8.
 *
 * - A function that can fail returns a patrol_result, and patrol_error_message() says more. A refused call changes
 *   nothing.
 * - A handle is a number that is never used twice, so one that is zero, made up or destroyed is only an error.
 * - Any thread may call any function. Calls on one encounter take turns; separate encounters run in parallel.
 * - A struct that is passed with its size may gain fields at its end, so always pass its sizeof. Fields that the
 *   library does not know of are zero. Lists of constants may grow too: ignore an event whose type you do not know,
 *   and take an unknown outcome for the end of the run.
 * - Guards, vehicles, items, doors, lights and walls are numbered from 0, in the level's order. */
#ifndef PATROL_PATROL_H
#define PATROL_PATROL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(PATROL_BUILDING_LIBRARY)
#define PATROL_API __declspec(dllexport)
#elif defined(_WIN32)
#define PATROL_API __declspec(dllimport)
#elif defined(__GNUC__)
#define PATROL_API __attribute__((visibility("default")))
#else
#define PATROL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Rises whenever something is added. A library whose number is at least the header's has all of the header. */
#define PATROL_INTERFACE_VERSION 1
PATROL_API int32_t patrol_interface_version(void);

/* ---- Errors ---- */

typedef int32_t patrol_result;
enum {
    PATROL_OK = 0,
    PATROL_ERROR_HANDLE = 1,   /* It is zero, made up or destroyed. */
    PATROL_ERROR_ARGUMENT = 2, /* A null pointer, a wrong size, an unknown constant, or a bad number. */
    PATROL_ERROR_INDEX = 3,
    PATROL_ERROR_STATE = 4,    /* The call makes no sense for this level, or at this time. */
    PATROL_ERROR_CAPACITY = 5, /* The buffer is too small. The size needed has been given back. */
    PATROL_ERROR_FILE = 6,     /* A level cannot be read or is not valid, or a replay cannot be written. */
    PATROL_ERROR_SAVE_DAMAGED = 7,
    PATROL_ERROR_SAVE_OTHER_LEVEL = 8,
    PATROL_ERROR_SAVE_NEWER_RELEASE = 9,
    /* After these two a step may be half done, so reset, restore or destroy the encounter. */
    PATROL_ERROR_MEMORY = 10,
    PATROL_ERROR_INTERNAL = 11
};

/* Why this thread's last failed call failed, in English. Never null. It holds until the thread's next failure. */
PATROL_API const char* patrol_error_message(void);

/* ---- Values that will never grow ---- */

/* One run of one level. */
typedef struct patrol_encounter {
    uint64_t id;
} patrol_encounter;

/* A moment of a run, in memory. It may outlive its encounter. */
typedef struct patrol_snapshot {
    uint64_t id;
} patrol_snapshot;

typedef struct patrol_vec2 {
    double x;
    double y;
} patrol_vec2;

typedef struct patrol_pose {
    patrol_vec2 position;
    patrol_vec2 velocity; /* Units a second. */
    patrol_vec2 facing;   /* Of length 1. */
} patrol_pose;

/* In place of an index. */
#define PATROL_NONE (-1)

/* ---- Loading ---- */

/* `seed` may be null, for the level's own. On failure the handle is zero. */
PATROL_API patrol_result patrol_load_file(const char* path, const uint64_t* seed, patrol_encounter* encounter);
PATROL_API patrol_result patrol_load_text(const char* json, size_t length, const uint64_t* seed,
                                          patrol_encounter* encounter);
/* Destroying the zero handle does nothing. */
PATROL_API patrol_result patrol_destroy(patrol_encounter encounter);

/* ---- What a run does not change ---- */

typedef struct patrol_level {
    patrol_vec2 bounds_min;
    patrol_vec2 bounds_max;
    patrol_vec2 goal;
    double goal_radius;
    int32_t tick_rate; /* How many steps make a second. */
    int32_t guard_count;
    int32_t vehicle_count;
    int32_t item_count;
    int32_t door_count;
    int32_t light_count;
    int32_t wall_count;
    int32_t warning_count;
    bool has_player;
    bool has_goal;
} patrol_level;

PATROL_API patrol_result patrol_get_level(patrol_encounter encounter, patrol_level* level, size_t size);

typedef int32_t patrol_kind;
enum {
    PATROL_KIND_GUARD = 0,
    PATROL_KIND_VEHICLE = 1,
    PATROL_KIND_ITEM = 2,
    PATROL_KIND_DOOR = 3,
    PATROL_KIND_LIGHT = 4,
    PATROL_KIND_WALL = 5
};

/* The index of the first one with this name, or PATROL_NONE. */
PATROL_API patrol_result patrol_find(patrol_encounter encounter, patrol_kind kind, const char* name, int32_t* index);

/* These texts last as long as the encounter. The name of a door, a light or a wall may be empty. */
PATROL_API patrol_result patrol_get_name(patrol_encounter encounter, patrol_kind kind, int32_t index,
                                         const char** name);
PATROL_API patrol_result patrol_get_behaviour_name(patrol_encounter encounter, int32_t guard, const char** name);
PATROL_API patrol_result patrol_get_state_name(patrol_encounter encounter, int32_t guard, int32_t state,
                                               const char** name);
/* What was odd about the level without being wrong, such as an unknown key. */
PATROL_API patrol_result patrol_get_warning(patrol_encounter encounter, int32_t index, const char** text);

/* ---- Playing ----
 * Inputs take effect in the next step. Each number must be finite, and within 10,000,000 of zero. All but a noise
 * need a level that has a player, who walks its route until it is first steered or moved. */

/* The library moves the player, at full speed if the direction's length is 1 or more, sliding along walls and doors.
 * The direction holds until the player is next steered or moved. */
PATROL_API patrol_result patrol_steer_player(patrol_encounter encounter, double x, double y);

typedef int32_t patrol_loudness;
enum {
    PATROL_LOUDNESS_BY_SPEED = 0, /* Loud above 0.6 of its speed in the level. It needs a fresh place in each step. */
    PATROL_LOUDNESS_SILENT = 1,
    PATROL_LOUDNESS_QUIET = 2, /* Heard only in a noisy zone. */
    PATROL_LOUDNESS_LOUD = 3
};

/* Puts the player where your own physics has it. Walls, doors and the bounds do not hinder it. The place and the
 * loudness hold until the player is next steered or moved. */
PATROL_API patrol_result patrol_move_player(patrol_encounter encounter, double x, double y, patrol_loudness loudness);
/* The player throws a noise toward the place, if it has a throw left. */
PATROL_API patrol_result patrol_throw_at(patrol_encounter encounter, double x, double y);
/* It is heard once, by the guards within `range` who can hear. */
PATROL_API patrol_result patrol_make_noise(patrol_encounter encounter, double x, double y, double range);
/* From any distance, if the item is available by then. A take event says that it was. */
PATROL_API patrol_result patrol_take_item(patrol_encounter encounter, int32_t item);

/* Runs one tick, unless the run has ended. */
PATROL_API patrol_result patrol_step(patrol_encounter encounter);
/* Back to tick 0, with no input. A recording starts afresh. */
PATROL_API patrol_result patrol_reset(patrol_encounter encounter);

/* ---- Reading the run ----
 * A function with `first` and `count` fills an array of `count`. `size` is that of one element. */

typedef int32_t patrol_outcome;
enum { PATROL_OUTCOME_RUNNING = 0, PATROL_OUTCOME_CAUGHT = 1, PATROL_OUTCOME_ESCAPED = 2 };

typedef struct patrol_status {
    int64_t tick;
    int64_t score;
    patrol_outcome outcome;
    int32_t event_count;   /* Of the last step. None after a reset or a restore. */
    int32_t required_left; /* The goal counts only when no required item is left. */
    int32_t throws_left;
    int32_t times_noticed;
    bool recording;
} patrol_status;

PATROL_API patrol_result patrol_get_status(patrol_encounter encounter, patrol_status* status, size_t size);
/* Equal runs of one level have equal hashes. `patrol simulate` prints the same number, in hexadecimal. */
PATROL_API patrol_result patrol_get_hash(patrol_encounter encounter, uint64_t* hash);

typedef int32_t patrol_event_type;
enum {
    PATROL_EVENT_DISCOVER = 0, /* A guard begins a chase. */
    PATROL_EVENT_CATCH = 1,
    PATROL_EVENT_DROP = 2, /* A guard gives up a chase. */
    PATROL_EVENT_ALARM = 3,
    PATROL_EVENT_ESCAPE = 4,
    PATROL_EVENT_STATE_CHANGE = 5, /* It comes before the discover, drop or alarm that it causes. */
    PATROL_EVENT_TAKE = 6,
    PATROL_EVENT_NOISE = 7,
    PATROL_EVENT_OPEN = 8,
    PATROL_EVENT_CLOSE = 9
};

/* What set off a guard's transition. */
typedef int32_t patrol_cause;
enum {
    PATROL_CAUSE_NONE = 0,
    PATROL_CAUSE_SIGHT = 1,
    PATROL_CAUSE_FOOTSTEPS = 2,
    PATROL_CAUSE_NOISE = 3,
    PATROL_CAUSE_ALARM = 4,
    PATROL_CAUSE_UNSEEN = 5, /* It does not see the player. */
    PATROL_CAUSE_DONE = 6,   /* Its action is over. */
    PATROL_CAUSE_TIME = 7,
    PATROL_CAUSE_SUSPICION = 8,
    PATROL_CAUSE_STRAYED = 9,
    PATROL_CAUSE_BLOCKED = 10
};

typedef struct patrol_event {
    int64_t tick;
    int64_t points;    /* What a drop added to the score. */
    patrol_vec2 place; /* Of the guard, the item, the noise or the door; for an escape, of the player. */
    patrol_vec2 player_place;
    double range; /* Of a noise. */
    patrol_event_type type;
    patrol_cause cause; /* Of a state change, and of the discover, drop or alarm that it brings. */
    /* Each of these is PATROL_NONE where it does not apply. */
    int32_t guard;
    int32_t from_state;
    int32_t to_state;
    int32_t item;
    int32_t door;
} patrol_event;

/* Those of the last step, in the order in which they happened. */
PATROL_API patrol_result patrol_get_events(patrol_encounter encounter, int32_t first, int32_t count,
                                           patrol_event* events, size_t size);

typedef struct patrol_player {
    patrol_pose pose;
    double radius;
    double speed; /* Its full speed. */
    bool in_dark;
    bool in_cover;
    bool in_noisy_zone;
} patrol_player;

PATROL_API patrol_result patrol_get_player(patrol_encounter encounter, patrol_player* player, size_t size);

/* The quick way to draw a crowd. */
PATROL_API patrol_result patrol_get_guard_poses(patrol_encounter encounter, int32_t first, int32_t count,
                                                patrol_pose* poses);
PATROL_API patrol_result patrol_get_vehicle_poses(patrol_encounter encounter, int32_t first, int32_t count,
                                                  patrol_pose* poses);

/* What a guard's state does, for choosing its animation. */
typedef int32_t patrol_action;
enum {
    PATROL_ACTION_PATROL = 0,
    PATROL_ACTION_STAND = 1,
    PATROL_ACTION_SWEEP = 2,
    PATROL_ACTION_WATCH = 3,
    PATROL_ACTION_SEEK = 4,
    PATROL_ACTION_PURSUE = 5,
    PATROL_ACTION_INVESTIGATE = 6,
    PATROL_ACTION_SEARCH = 7,
    PATROL_ACTION_FLEE = 8
};

typedef struct patrol_guard {
    patrol_pose pose;
    patrol_vec2 last_known; /* Where it last saw or heard something. */
    patrol_vec2 destination;
    double radius;
    double suspicion; /* From 0 to 1. Always 0 if its behaviour has no meter. */
    /* What it will sense with in the next step. */
    double sight_range;
    double sight_angle; /* The cone's full width. */
    double near_range;
    double dark_range;
    double hearing_range;
    int32_t state; /* For patrol_get_state_name(). */
    int32_t state_count;
    patrol_action action;
    uint32_t colour; /* The state's, as 0xRRGGBB. */
    bool sees_player;
    bool hears_player;
    bool switched_off;
    bool has_last_known;
    bool has_destination;
} patrol_guard;

PATROL_API patrol_result patrol_get_guards(patrol_encounter encounter, int32_t first, int32_t count,
                                           patrol_guard* guards, size_t size);

typedef struct patrol_item {
    patrol_vec2 position;
    double radius;
    double seconds_left; /* Until a timed switch runs out. */
    bool required;
    bool taken;     /* At any time so far, so the player holds it. */
    bool available; /* It could be taken now. */
} patrol_item;

PATROL_API patrol_result patrol_get_items(patrol_encounter encounter, int32_t first, int32_t count, patrol_item* items,
                                          size_t size);

typedef struct patrol_door {
    patrol_vec2 position; /* Of its middle. */
    int32_t key;          /* The item that the player needs, or PATROL_NONE. */
    bool open;
    bool locked;          /* The player lacks its key. */
    bool blocks_movement; /* While it is shut. */
    bool blocks_sight;
} patrol_door;

PATROL_API patrol_result patrol_get_doors(patrol_encounter encounter, int32_t first, int32_t count, patrol_door* doors,
                                          size_t size);

typedef struct patrol_light {
    patrol_vec2 position;
    double radius;
    bool on;
} patrol_light;

PATROL_API patrol_result patrol_get_lights(patrol_encounter encounter, int32_t first, int32_t count,
                                           patrol_light* lights, size_t size);

typedef struct patrol_wall {
    bool closed; /* A solid polygon; otherwise a thin line. */
    bool blocks_movement;
    bool blocks_sight;
} patrol_wall;

PATROL_API patrol_result patrol_get_walls(patrol_encounter encounter, int32_t first, int32_t count, patrol_wall* walls,
                                          size_t size);

/* ---- Results of any length ----
 * A function with a `capacity` always gives back the length needed. With a null buffer and a capacity of 0, that is
 * all that it does. */

/* The corners of a wall or a door. For a guard, the polygon that its cone covers now, cut by walls and shut doors. For
 * a light, the polygon that it falls on now, which is empty while it is off. */
PATROL_API patrol_result patrol_get_outline(patrol_encounter encounter, patrol_kind kind, int32_t index,
                                            patrol_vec2* points, size_t capacity, size_t* count);
/* The game's own data from the level, as a JSON object. It does not end in a null character. */
PATROL_API patrol_result patrol_get_properties(patrol_encounter encounter, patrol_kind kind, int32_t index, char* json,
                                               size_t capacity, size_t* length);

/* ---- Saving and restoring ----
 * Both kinds hold the whole run, with its seed, its waiting inputs and its recording. They can be restored to any
 * encounter of the same level. */

/* For checkpoints and rollback: quick, unless there is a long recording to copy. On failure the handle is zero. */
PATROL_API patrol_result patrol_create_snapshot(patrol_encounter encounter, patrol_snapshot* snapshot);
PATROL_API patrol_result patrol_restore_snapshot(patrol_encounter encounter, patrol_snapshot snapshot);
/* Destroying the zero handle does nothing. */
PATROL_API patrol_result patrol_destroy_snapshot(patrol_snapshot snapshot);

/* For a saved game. Any platform and any later release can restore these bytes. */
PATROL_API patrol_result patrol_save(patrol_encounter encounter, void* bytes, size_t capacity, size_t* length);
PATROL_API patrol_result patrol_restore(patrol_encounter encounter, const void* bytes, size_t length);

/* ---- Replays, for the editor and `patrol simulate` ---- */

/* Keeps the inputs from here on. The run must be at tick 0. */
PATROL_API patrol_result patrol_start_recording(patrol_encounter encounter);
/* Forgets the recording, if there is one. */
PATROL_API patrol_result patrol_stop_recording(patrol_encounter encounter);
/* The run so far, as JSON. It does not end in a null character. */
PATROL_API patrol_result patrol_get_replay(patrol_encounter encounter, char* json, size_t capacity, size_t* length);
/* It replaces only a file that is a replay. */
PATROL_API patrol_result patrol_write_replay(patrol_encounter encounter, const char* path);

#ifdef __cplusplus
}
#endif

#endif
