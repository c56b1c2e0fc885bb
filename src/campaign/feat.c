/* The table of feats. */
#include "config.h"

#include "cub3d/campaign/feat.h"

#include "cub3d/base/numbers.h"
#include "cub3d/defs/rank.h"

enum {
    SUGGESTED_FEATS = 3
};

static const FeatDef FEATS[] = {
    {"eye", "Keen Eye", "Find 10 secrets in one run.", MEASURE_SECRETS, .least = 10},
    {"daily", "A Day's Work", "Win a daily try.", MEASURE_IS_DAILY, .least = 1, .needs_win = true},
    {"light", "Travelling Light", "Win with at most 12 relics.", MEASURE_RELICS, .most = 12,
     .needs_win = true},
    {"magpie", "Magpie", "Win with 22 relics or more.", MEASURE_RELICS, .least = 22,
     .needs_win = true},
    {"hurry", "In a Hurry", "Win in under 18 minutes.", MEASURE_MINUTES, .most = 17,
     .needs_win = true},
    {"deep", "Further Down", "Go on past the end, to floor 15.", MEASURE_DEPTH, .least = 15},
    {"mercy", "Merciful", "Win, and put out at most 250 creatures.", MEASURE_CREATURES, .most = 250,
     .needs_win = true},
    {"week", "Regular", "Take the daily try 7 days in a row.", MEASURE_STREAK, .least = 7},
    {"lantern", "Only a Lantern", "Win with no weapon but the lantern.", MEASURE_WEAPONS, .most = 1,
     .needs_win = true},
    {"scratch", "Hardly a Scratch", "Win, and lose at most 10 hearts.", MEASURE_HEARTS_LOST,
     .most = 10, .needs_win = true},
    {"kits", "Every Trade", "Win with each of the five kits.", MEASURE_KITS_WON,
     .least = KIT_KIND_COUNT},
    {"rank", "The Hard Way", "Win at rank 6.", MEASURE_RANK, .least = RANK_COUNT - 1,
     .needs_win = true},
};

_Static_assert(COUNT_OF(FEATS) == FEAT_COUNT, "each feat has a row");

const FeatDef *feat_def(int feat)
{
    return &FEATS[feat];
}

FeatSet feats_of(const RunSummary *run, int kits_won, int streak)
{
    const int64_t measures[MEASURE_COUNT] = {
        [MEASURE_DEPTH] = run->floor.depth,
        [MEASURE_RANK] = run->floor.descent.rank,
        [MEASURE_IS_DAILY] = run->floor.descent.is_daily,
        [MEASURE_MINUTES] = run->win_ticks / TICKS_PER_SECOND / 60,
        [MEASURE_RELICS] = __builtin_popcountll(run->relics),
        [MEASURE_WEAPONS] = __builtin_popcount(run->weapons),
        [MEASURE_CREATURES] = run->stats.creatures,
        [MEASURE_SECRETS] = run->stats.secrets,
        [MEASURE_HEARTS_LOST] = run->stats.damage_taken,
        [MEASURE_KITS_WON] = kits_won,
        [MEASURE_STREAK] = streak,
    };
    FeatSet feats = 0;
    for (int feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatDef *def = &FEATS[feat];
        const int64_t value = measures[def->measure];
        if ((run_is_won(run) || !def->needs_win) && value >= def->least &&
            (def->most == 0 || value <= def->most))
            feats |= 1U << feat;
    }
    return feats;
}

const FeatDef *feat_to_suggest(FeatSet earned, int turn)
{
    const FeatDef *left[SUGGESTED_FEATS];
    int count = 0;
    for (int feat = 0; feat < FEAT_COUNT && count < SUGGESTED_FEATS; feat++)
        if (!(earned >> feat & 1))
            left[count++] = &FEATS[feat];
    return count > 0 ? left[turn % count] : NULL;
}
