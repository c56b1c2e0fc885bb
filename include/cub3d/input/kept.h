/* What goes on although no key or button is known to be down. The status line shows it. */
#ifndef CUB3D_INPUT_KEPT_H
#define CUB3D_INPUT_KEPT_H

#include "cub3d/input/action.h"

/* Each direction is signed like its axis, or 0. Any bytes are a valid value. */
typedef struct {
    int walk, strafe, turn;
    int pointer_turn; /* from a pointer that rests at the view's edge */
    bool fire : 1;
} Kept;

/* The action whose key stops all that keys have left going, or ACTION_NONE if there is nothing. */
static inline Action kept_stop_action(Kept kept)
{
    if (kept.walk < 0)
        return ACTION_FORWARD;
    if (kept.walk != 0 || kept.strafe != 0 || kept.turn != 0)
        return ACTION_BACK;
    return kept.fire ? ACTION_FIRE : ACTION_NONE;
}

static inline bool kept_is_empty(Kept kept)
{
    return kept_stop_action(kept) == ACTION_NONE && kept.pointer_turn == 0;
}

#endif
