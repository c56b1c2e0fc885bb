/* Spreads a turn over a few ticks, so that it is smooth and ends at the exact angle. */
#ifndef CUB3D_INPUT_TURN_EASE_H
#define CUB3D_INPUT_TURN_EASE_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/numbers.h"

/* Starts as {0}. */
typedef struct {
    Angle remaining;
    int ticks; /* until the turn is complete */
} TurnEase;

/* Adds `angle`. The total, up to two full turns, is then spread over `ticks`. */
static inline void turn_ease_add(TurnEase *ease, Angle angle, int ticks)
{
    *ease = (TurnEase){clamp_int(ease->remaining + angle, -2 * ANGLE_FULL, 2 * ANGLE_FULL), ticks};
}

static inline Angle turn_ease_take(TurnEase *ease)
{
    const Angle turn = ease->remaining / max_int(ease->ticks, 1);
    *ease = (TurnEase){ease->remaining - turn, max_int(ease->ticks - 1, 0)};
    return turn;
}

#endif
