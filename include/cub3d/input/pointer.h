/* Steering with the mouse, in a terminal that cannot lock the pointer. */
#ifndef CUB3D_INPUT_POINTER_H
#define CUB3D_INPUT_POINTER_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/time.h"
#include "cub3d/input/event.h"

/* Starts as {0}. */
typedef struct {
    bool in_view; /* `last` is a place from which to measure motion */
    Point last;
    Time last_at;
    bool left, middle, right; /* the buttons that are down */
    int pushing;              /* -1 or 1 while a drag is held against the left or the right edge */
    Angle remaining;          /* motion not yet turned into commands */
} Pointer;

void pointer_move(Pointer *pointer, MouseEvent event, Rect view, Time now);

/* The turn for one tick. A cell is a coarse step, so each is spread over a few ticks. */
Angle pointer_take_turn(Pointer *pointer);

static inline bool pointer_is_idle(const Pointer *pointer)
{
    return pointer->remaining == 0 && pointer->pushing == 0 && !pointer->right;
}

#endif
