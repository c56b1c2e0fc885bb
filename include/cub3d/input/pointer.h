/*
 * Steering with the mouse, in a terminal that cannot lock the pointer or move it. Motion across the
 * view turns by its length. A pointer that is pushed into the view's left or right edge keeps
 * turning, and its way back to the middle is free, as if the mouse had been lifted.
 */
#ifndef CUB3D_INPUT_POINTER_H
#define CUB3D_INPUT_POINTER_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/time.h"
#include "cub3d/input/event.h"

/* Starts as {0}. */
typedef struct {
    bool is_known; /* `last` is a place from which to measure motion */
    Point last;
    Time last_at;
    bool left, middle, right; /* the buttons that are down */
    Angle push;               /* the turn for each tick at an edge; 0 elsewhere */
    Angle push_allowance;     /* how much further it may go with no button down */
    int returns_from;         /* -1 or 1 on the way back from the left or the right edge */
    Angle remaining;          /* motion not yet turned into commands */
} Pointer;

void pointer_move(Pointer *pointer, MouseEvent event, Rect view, Time now);

/* The turn for one tick. A cell is a coarse step, so each is spread over a few ticks. */
Angle pointer_take_turn(Pointer *pointer);

static inline bool pointer_has_button_down(const Pointer *pointer)
{
    return pointer->left || pointer->middle || pointer->right;
}

/* Ends a turn at the edge, unless a button holds it. */
static inline void pointer_stop_hovering(Pointer *pointer)
{
    pointer->push_allowance = 0;
    if (!pointer_has_button_down(pointer))
        pointer->push = 0;
}

static inline bool pointer_is_idle(const Pointer *pointer)
{
    return pointer->remaining == 0 && pointer->push == 0 && !pointer->right;
}

#endif
