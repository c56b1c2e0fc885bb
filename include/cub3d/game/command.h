/* What a player does in one tick. The keyboard and a recording both produce these. */
#ifndef CUB3D_GAME_COMMAND_H
#define CUB3D_GAME_COMMAND_H

#include <stdbool.h>

#include "cub3d/base/fixed.h"

enum {
    TICKS_PER_SECOND = 120,
    COMMAND_FULL = 100,                               /* walking speeds are in percent */
    COMMAND_KEY_TURN = ANGLE_HALF / TICKS_PER_SECOND, /* a held key: 180 degrees a second */
    COMMAND_MAX_TURN = ANGLE_QUARTER,                 /* the mouse may turn faster */
};

typedef struct {
    int forward; /* -COMMAND_FULL to COMMAND_FULL */
    int strafe;  /* the same; positive is to the right */
    Angle turn;  /* positive is to the right */
    bool use;    /* open or close the door in reach */
    bool fire;   /* fire the weapon, if it has reloaded */
} Command;

static inline bool command_equals(Command a, Command b)
{
    return a.forward == b.forward && a.strafe == b.strafe && a.turn == b.turn && a.use == b.use &&
           a.fire == b.fire;
}

static inline bool command_walks(Command command)
{
    return command.forward != 0 || command.strafe != 0;
}

static inline bool command_is_idle(Command command)
{
    return command_equals(command, (Command){0});
}

#endif
