/*
 * What a player's descents have come to: the latest runs, the book of what was met and earned, what
 * wins have opened, and the days whose tries are used. The manual describes the text that stores
 * it.
 */
#ifndef CUB3D_CAMPAIGN_HISTORY_H
#define CUB3D_CAMPAIGN_HISTORY_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/campaign/feat.h"
#include "cub3d/campaign/run_summary.h"

enum {
    HISTORY_VERSION = 1,
    HISTORY_MAX_RUNS = 96,
    HISTORY_KEPT_TRIES = 30, /* the newest daily tries, which other runs never push out */
    HISTORY_BOOK_PAGES = (int)CREATURE_KIND_COUNT - 1 + (int)RELIC_KIND_COUNT - 1,
    HISTORY_STARS = (int)RELIC_KIND_COUNT - 1,
};

typedef struct {
    RunSummary summary; /* the stored text keeps what the end of a run shows */
    Day day;            /* on which it was last played */
    bool is_over;       /* false only for a daily try that may yet go on */
} PastRun;

/* Starts as {0}. */
typedef struct {
    PastRun runs[HISTORY_MAX_RUNS]; /* the newest first; the best is never dropped */
    int count;

    /* These count every run, also those that have left the list. */
    int played, wins;
    int best_depths[DIFFICULTY_COUNT];
    int ranks_won[KIT_KIND_COUNT]; /* one more than the highest rank that was won with the kit */
    RelicSet relics_met;
    RelicSet stars; /* the relics that a won run held at its end */
    uint32_t creatures_met;
    FeatSet feats;
    Day last_try;
    int streak; /* of days with a try, up to `last_try` */
} History;

/* Whether it is a floor of a day's one scored try. */
static inline bool floor_is_daily_try(MapId floor)
{
    return floor.descent.is_daily && !floor.descent.is_practice;
}

/* Whether a win would count. Practice does not, nor does a descent with no creatures. */
static inline bool run_is_ranked(const RunSummary *run)
{
    return !run->floor.descent.is_practice && run->difficulty != DIFFICULTY_EXPLORE;
}

bool past_run_is_same(const PastRun *a, const PastRun *b);

/* Which of the two recordings that are kept a run replaces. */
typedef struct {
    bool is_last, is_best;
} RunPlace;

/*
 * Adding practice, a run that is there already, or a try that is over changes nothing. A try that
 * is not over is replaced by the same try once it has gone further.
 */
RunPlace history_add(History *history, const PastRun *run);

/* Each gives NULL if there is none. The best and the last are runs that are over. */
const PastRun *history_try(const History *history, Day day);
const PastRun *history_best(const History *history);
const PastRun *history_last(const History *history);

/* How many days in a row have a try, up to that one or to the day before it. */
int history_streak(const History *history, Day day);

/* How many kits, and how many ranks, the player may choose among. They open in order. */
int history_open_kits(const History *history);
int history_open_ranks(const History *history);

/* How many creatures and relics have been met. */
int history_pages_filled(const History *history);

void history_format(const History *history, Buffer *out);

/* Fills an empty one. If the text is damaged or from a newer version, returns the warning added. */
Diagnostic *history_parse(Span text, History *history, Diagnostics *diagnostics);

#endif
