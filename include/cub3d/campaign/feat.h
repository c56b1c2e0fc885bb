/* The goals that the book sets for a descent, as rows of data. They earn nothing but their mark. */
#ifndef CUB3D_CAMPAIGN_FEAT_H
#define CUB3D_CAMPAIGN_FEAT_H

#include "cub3d/campaign/run_summary.h"

enum {
    FEAT_COUNT = 12
};

/* The bit 1 << n, for the nth feat. */
typedef uint32_t FeatSet;

typedef enum {
    MEASURE_DEPTH,
    MEASURE_RANK,
    MEASURE_IS_DAILY,
    MEASURE_MINUTES, /* whole ones, to the win */
    MEASURE_RELICS,
    MEASURE_WEAPONS, /* with the lantern */
    MEASURE_CREATURES,
    MEASURE_SECRETS,
    MEASURE_HEARTS_LOST,
    MEASURE_KITS_WON,
    MEASURE_STREAK,
    MEASURE_COUNT,
} FeatMeasure;

typedef struct {
    const char *name;  /* one word, which stored files use */
    const char *title; /* as a player reads it */
    const char *text;  /* one line */
    FeatMeasure measure;
    int least, most; /* a `most` of 0 is no limit */
    bool needs_win;
} FeatDef;

/* They are numbered from 0, the easier ones first. */
const FeatDef *feat_def(int feat);

/* The feats that a finished run earns. `kits_won` and `streak` already count that run. */
FeatSet feats_of(const RunSummary *run, int kits_won, int streak);

/* One of the easiest few that are not `earned`, which take turns. NULL if all are. */
const FeatDef *feat_to_suggest(FeatSet earned, int turn);

#endif
