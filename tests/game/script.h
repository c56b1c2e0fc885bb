/* One player's commands for a stored game. They never depend on what happens in it. */
#ifndef TESTS_GAME_SCRIPT_H
#define TESTS_GAME_SCRIPT_H

#include "cub3d/game/recording.h"

typedef struct {
    Playhead playhead; /* with no recording, or after its end, the commands are random */
    uint64_t seed;
    Command command;
    int ticks_left; /* of that command */
} Script;

/* `recording` may be NULL, and must outlive the script. */
static inline Script script_create(const Recording *recording, uint64_t seed)
{
    return (Script){.playhead.recording = recording, .seed = seed};
}

/* Call once for each tick. */
Command script_next(Script *script);

#endif
