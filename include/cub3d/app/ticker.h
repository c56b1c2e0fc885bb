/* Runs a game in step with the clock, on commands from the controls or from a recording. */
#ifndef CUB3D_APP_TICKER_H
#define CUB3D_APP_TICKER_H

#include "cub3d/game/game.h"
#include "cub3d/input/controls.h"
#include "cub3d/input/recording.h"

typedef struct {
    Controls controls;
    Recording *record;       /* gets every command, unless NULL */
    const Recording *replay; /* replaces the controls, unless NULL */
    size_t replay_run;
    int64_t replay_ticks; /* already taken from that run */
    Time origin;
    int64_t ticks; /* since the origin */
} Ticker;

/* Time up to now does not count, and no key is held. */
void ticker_restart(Ticker *ticker, Time now);

/* Runs the ticks that are due. False if the recording ran out of memory. */
bool ticker_advance(Ticker *ticker, Game *game, Time now);

/* Whether the picture may change with no further input. */
bool ticker_is_busy(const Ticker *ticker, const Game *game, Time now);

/* The pose to draw, which moves smoothly from one tick to the next. */
Pose ticker_pose(const Ticker *ticker, const Game *game, Time now);

static inline bool ticker_replay_is_over(const Ticker *ticker)
{
    return ticker->replay && ticker->replay_run == ticker->replay->count;
}

#endif
