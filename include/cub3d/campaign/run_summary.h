/* What a whole descent has come to for one player, and its score. */
#ifndef CUB3D_CAMPAIGN_RUN_SUMMARY_H
#define CUB3D_CAMPAIGN_RUN_SUMMARY_H

#include "cub3d/campaign/map_id.h"
#include "cub3d/defs/relic.h"
#include "cub3d/game/state.h"

typedef enum {
    RUN_UNFINISHED, /* it goes on, or was given up */
    RUN_FELL,
    RUN_CLIMBED_OUT,
    RUN_END_COUNT,
} RunEnd;

typedef struct {
    MapId floor; /* the last one */
    Difficulty difficulty;
    RunEnd end;
    int floors_cleared;
    int64_t ticks;
    int64_t win_ticks; /* at the exit of the last boss's floor; 0 before that */
    Stats stats;
    unsigned weapons; /* as in a Player */
    RelicSet relics, relics_met;
    uint32_t creatures_met;
    DamageSource cause; /* of a fall */
    Point tile;         /* on the last floor */
} RunSummary;

/* A winner who goes on and falls has still won. */
static inline bool run_is_won(const RunSummary *run)
{
    return run->win_ticks > 0;
}

typedef enum {
    SCORE_FLOORS,
    SCORE_CREATURES,
    SCORE_TREASURE,
    SCORE_SECRETS,
    SCORE_WIN,
    SCORE_SPEED,
    SCORE_PART_COUNT,
} ScorePart;

int64_t run_score_part(const RunSummary *run, ScorePart part);
int64_t run_score(const RunSummary *run);

#endif
