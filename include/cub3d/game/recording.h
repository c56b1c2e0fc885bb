/* A run kept as its commands. */
#ifndef CUB3D_GAME_RECORDING_H
#define CUB3D_GAME_RECORDING_H

#include "cub3d/base/buffer.h"
#include "cub3d/game/game.h"

enum {
    RECORDING_MAX_COMMANDS = 8000000,
    RECORDING_MAX_ACTIVE_TICKS = 7 * 24 * 60 * 60 * TICKS_PER_SECOND, /* standing still is free */
};

typedef struct {
    Command command;
    int64_t ticks;
} HeldCommand;

/* {0} is an empty one, ready to be parsed or copied into. */
typedef struct {
    Buffer map; /* which map it was, in the caller's own words, as text_protect leaves them */
    uint64_t fingerprint; /* of that map */
    Pose start;
    Difficulty difficulty;
    int edition; /* of the rules */
    int depth;   /* that a descent has gone down to; 0 while it is on its first floor */
    HeldCommand *commands;
    size_t count, capacity;
    int64_t ticks, active_ticks;
} Recording;

/* Starts a recording of a new game. `map` says which map it is on. False if out of memory. */
bool recording_init(Recording *recording, const char *map, uint64_t fingerprint, Pose start,
                    Ruleset rules);

/* False if out of memory. */
bool recording_add(Recording *recording, Command command, int64_t ticks);

/* Whether one more tick might take it past what can be read back. */
static inline bool recording_is_full(const Recording *recording)
{
    return recording->count >= RECORDING_MAX_COMMANDS ||
           recording->active_ticks >= RECORDING_MAX_ACTIVE_TICKS;
}

/* `copy` must be empty. False if out of memory; free it either way. */
bool recording_copy(Recording *copy, const Recording *recording);

/* The same without the commands, though `ticks` and `active_ticks` still count them. */
bool recording_copy_header(Recording *copy, const Recording *recording);

/* A place in a recording. Starts as {recording}. */
typedef struct {
    const Recording *recording;
    size_t index;
    int64_t taken; /* of that command's ticks */
    int64_t ticks; /* from the start */
} Playhead;

static inline bool playhead_is_at_end(const Playhead *playhead)
{
    return playhead->index == playhead->recording->count;
}

/* The next command, for up to `most` ticks. The playhead is not at the end. */
HeldCommand playhead_take(Playhead *playhead, int64_t most);

/* Drops the commands, and keeps the rest. */
void recording_clear(Recording *recording);
void recording_free(Recording *recording);

#endif
