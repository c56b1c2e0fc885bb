/* What a key can do. */
#ifndef CUB3D_INPUT_ACTION_H
#define CUB3D_INPUT_ACTION_H

#include <stdbool.h>

typedef enum {
    ACTION_NONE,
    /* Movement lasts while its key is down. It comes in pairs of opposites. */
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    /* The rest happen once for each press. */
    ACTION_QUARTER_LEFT,
    ACTION_QUARTER_RIGHT,
    ACTION_ABOUT_FACE,
    ACTION_USE,
    ACTION_FIRE,
    ACTION_DASH,
    ACTION_WEAPON_1,
    ACTION_WEAPON_2,
    ACTION_WEAPON_3,
    ACTION_WEAPON_4,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_CALL, /* the digit on the key says which */
    ACTION_AUTO_WALK,
    ACTION_MINIMAP,
    ACTION_WHOLE_MAP,
    ACTION_RELICS,
    ACTION_GLYPHS,
    ACTION_SOUND,
    ACTION_TALK,
    ACTION_RETRY,
    ACTION_SCREENSHOT,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

typedef enum {
    AXIS_WALK,
    AXIS_STRAFE,
    AXIS_TURN,
    AXIS_COUNT,
} Axis;

static inline bool action_is_movement(Action action)
{
    return action >= ACTION_FORWARD && action <= ACTION_TURN_RIGHT;
}

static inline bool action_is_snap_turn(Action action)
{
    return action >= ACTION_QUARTER_LEFT && action <= ACTION_ABOUT_FACE;
}

/* The number of the weapon that the action names, or 0. */
static inline int action_weapon(Action action)
{
    return action >= ACTION_WEAPON_1 && action <= ACTION_WEAPON_4
               ? (int)(action - ACTION_WEAPON_1) + 1
               : 0;
}

static inline bool action_cycles_weapons(Action action)
{
    return action == ACTION_NEXT_WEAPON || action == ACTION_PREVIOUS_WEAPON;
}

/* Whether a player presses its key in the middle of a move, meaning the move to go on. */
static inline bool action_is_combat(Action action)
{
    return action >= ACTION_FIRE && action <= ACTION_CALL;
}

static inline Axis action_axis(Action movement)
{
    return (Axis)((movement - ACTION_FORWARD) / 2);
}

/* 1 for forward and right, -1 for their opposites. */
static inline int action_sign(Action movement)
{
    return movement == ACTION_FORWARD || movement == ACTION_STRAFE_RIGHT ||
                   movement == ACTION_TURN_RIGHT
               ? 1
               : -1;
}

#endif
