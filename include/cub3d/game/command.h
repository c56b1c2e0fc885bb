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
    COMMAND_WEAPONS = 4,
    COMMAND_CHOICES = 3,
};

typedef struct {
    int forward; /* -COMMAND_FULL to COMMAND_FULL */
    int strafe;  /* the same; positive is to the right */
    Angle turn;  /* positive is to the right */
    bool use;    /* open or close the door in reach */
    bool fire;   /* fire the weapon, if it has reloaded */
    bool dash;   /* dash, if the last one has worn off */
    int weapon;  /* take up that weapon, from 1 to COMMAND_WEAPONS; 0 for no change */
    int choice;  /* take that relic of those on offer, from 1 to COMMAND_CHOICES; or 0 */
} Command;

/* What a player's commands can call on. {0} is a player with no weapon and no dash. */
typedef struct {
    unsigned weapons; /* the bit 1 << (number - 1), for each that the player owns */
    unsigned empty;   /* likewise, for each of those that there is too little fuel to fire */
    int weapon;       /* the number of the one in hand */
    bool has_dash : 1;
} Loadout;

static inline bool loadout_has_weapon(Loadout loadout, int number)
{
    return number >= 1 && number <= COMMAND_WEAPONS && (loadout.weapons >> (number - 1) & 1);
}

/* Whether there is more than one weapon. */
static inline bool loadout_has_choice(Loadout loadout)
{
    return (loadout.weapons & (loadout.weapons - 1)) != 0;
}

static inline bool command_equals(Command a, Command b)
{
    return a.forward == b.forward && a.strafe == b.strafe && a.turn == b.turn && a.use == b.use &&
           a.fire == b.fire && a.dash == b.dash && a.weapon == b.weapon && a.choice == b.choice;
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
