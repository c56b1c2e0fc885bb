/* Runs a game in step with the clock, on commands from the controls or from a recording. */
#ifndef CUB3D_SESSION_TICKER_H
#define CUB3D_SESSION_TICKER_H

#include "cub3d/game/recording.h"
#include "cub3d/input/controls.h"
#include "cub3d/session/run.h"

typedef struct {
    Controls controls;
    Recording *record;       /* gets every command, unless NULL */
    const Recording *replay; /* replaces the controls, unless NULL */
    size_t replay_index;
    int64_t replay_ticks; /* already taken from that command */
    Time origin;
    int64_t ticks; /* since the origin */
} Ticker;

/* Time up to now does not count. */
void ticker_restart(Ticker *ticker, Time now);

/* Runs the ticks that are due. False if the recording ran out of memory. */
bool ticker_advance(Ticker *ticker, Run *run, Time now);

/* Whether the picture may change with no further input. */
bool ticker_is_busy(const Ticker *ticker, const Game *game, Time now);

/* How far through the last tick to draw, out of FIXED_ONE, so that motion is smooth. */
Fixed ticker_share(const Ticker *ticker, Time now);

static inline bool ticker_record_is_full(const Ticker *ticker)
{
    return ticker->record && recording_is_full(ticker->record);
}

static inline bool ticker_replay_is_over(const Ticker *ticker)
{
    return ticker->replay && ticker->replay_index == ticker->replay->count;
}

#endif
