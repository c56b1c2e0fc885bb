/* What a player's descents have come to. */
#include "config.h"

#include "cub3d/campaign/history.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/rank.h"

static bool is_try(const PastRun *run)
{
    return floor_is_daily_try(run->summary.floor);
}

const PastRun *history_try(const History *history, Day day)
{
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++)
        if (is_try(run) && run->summary.floor.day == day)
            return run;
    return NULL;
}

/* Of two with the same score, the older is the best. */
const PastRun *history_best(const History *history)
{
    const PastRun *best = NULL;
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++)
        if (run->is_over && run_is_ranked(&run->summary) &&
            (!best || run_score(&run->summary) >= run_score(&best->summary)))
            best = run;
    return best;
}

const PastRun *history_last(const History *history)
{
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++)
        if (run->is_over)
            return run;
    return NULL;
}

int history_streak(const History *history, Day day)
{
    return history->last_try == day || history->last_try == day - 1 ? history->streak : 0;
}

int history_open_kits(const History *history)
{
    return 1 + min_int(history->wins, KIT_KIND_COUNT - 1);
}

int history_open_ranks(const History *history)
{
    int won = 0;
    for (KitKind kit = 0; kit < KIT_KIND_COUNT; kit++)
        won = max_int(won, history->ranks_won[kit]);
    return 1 + min_int(won, RANK_COUNT - 1);
}

int history_pages_filled(const History *history)
{
    return __builtin_popcount(history->creatures_met) + __builtin_popcountll(history->relics_met);
}

bool past_run_is_same(const PastRun *a, const PastRun *b)
{
    return a->summary.floor.seed == b->summary.floor.seed && a->summary.ticks == b->summary.ticks &&
           a->summary.floor.depth == b->summary.floor.depth &&
           run_score(&a->summary) == run_score(&b->summary);
}

static bool has_run(const History *history, const PastRun *wanted)
{
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++)
        if (past_run_is_same(run, wanted))
            return true;
    return false;
}

static bool is_new(const History *history, const PastRun *run)
{
    if (!is_try(run))
        return run->is_over && !has_run(history, run);
    const PastRun *earlier = history_try(history, run->summary.floor.day);
    return !earlier ||
           (!earlier->is_over && (run->is_over || run->summary.ticks > earlier->summary.ticks));
}

static void remove_run(History *history, const PastRun *run)
{
    const ptrdiff_t index = run - history->runs;
    history->count--;
    memmove(&history->runs[index], run + 1, (size_t)(history->count - index) * sizeof *run);
}

static const PastRun *oldest_spare_run(const History *history)
{
    const PastRun *best = history_best(history);
    const PastRun *oldest = NULL;
    int tries = 0;
    for (const PastRun *run = history->runs; run < history->runs + history->count; run++) {
        tries += is_try(run);
        if (run != best && (!is_try(run) || tries > HISTORY_KEPT_TRIES))
            oldest = run;
    }
    return oldest;
}

static int one_more(int count)
{
    return count + (count < INT32_MAX);
}

/* `earlier` is what the history had of the same try, or NULL. */
static void add_to_totals(History *history, const PastRun *run, const PastRun *earlier)
{
    const RunSummary *summary = &run->summary;
    history->relics_met |= summary->relics_met | summary->relics;
    history->creatures_met |= summary->creatures_met;
    if (!earlier)
        history->played = one_more(history->played);
    if (!earlier && is_try(run) && summary->floor.day != history->last_try) {
        history->streak = one_more(history_streak(history, summary->floor.day));
        history->last_try = summary->floor.day;
    }
    int *best_depth = &history->best_depths[summary->difficulty];
    *best_depth = max_int(*best_depth, summary->floor.depth);
    if (run_is_ranked(summary) && run_is_won(summary) &&
        !(earlier && run_is_won(&earlier->summary))) {
        int *ranks_won = &history->ranks_won[summary->floor.descent.kit];
        history->wins = one_more(history->wins);
        *ranks_won = max_int(*ranks_won, summary->floor.descent.rank + 1);
    }
}

/* `run` is over, and the totals count it. */
static void add_awards(History *history, const RunSummary *run)
{
    int kits_won = 0;
    for (KitKind kit = 0; kit < KIT_KIND_COUNT; kit++)
        kits_won += history->ranks_won[kit] > 0;
    history->feats |= feats_of(run, kits_won, history->streak);
    if (run_is_won(run))
        history->stars |= run->relics;
}

RunPlace history_add(History *history, const PastRun *run)
{
    if (run->summary.floor.descent.is_practice || !is_new(history, run))
        return (RunPlace){false, false};
    const PastRun *earlier = is_try(run) ? history_try(history, run->summary.floor.day) : NULL;
    add_to_totals(history, run, earlier);
    if (run->is_over && run_is_ranked(&run->summary))
        add_awards(history, &run->summary);
    if (earlier || history->count == HISTORY_MAX_RUNS)
        remove_run(history, earlier ? earlier : oldest_spare_run(history));
    memmove(history->runs + 1, history->runs, (size_t)history->count++ * sizeof *run);
    history->runs[0] = *run;
    return (RunPlace){run->is_over, history_best(history) == history->runs};
}
