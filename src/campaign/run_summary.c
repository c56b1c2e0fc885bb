/* The score of a descent. */
#include "config.h"

#include "cub3d/campaign/run_summary.h"

#include "cub3d/base/numbers.h"

/* Depth counts for most, and treasure counts when it is found, so spending it costs no points. */
enum {
    POINTS_PER_FLOOR = 500,
    POINTS_PER_CREATURE = 10,
    POINTS_PER_TREASURE = 20,
    POINTS_PER_SECRET = 100,
    POINTS_FOR_WIN = 3000,
    POINTS_PER_SECOND_SAVED = 2,
    SLOW_WIN_SECONDS = 30 * 60, /* a win that takes longer has saved none */
};

int64_t run_score_part(const RunSummary *run, ScorePart part)
{
    const int64_t seconds_saved = SLOW_WIN_SECONDS - run->win_ticks / TICKS_PER_SECOND;
    const int64_t points[SCORE_PART_COUNT] = {
        [SCORE_FLOORS] = (int64_t)run->floors_cleared * POINTS_PER_FLOOR,
        [SCORE_CREATURES] = (int64_t)run->stats.creatures * POINTS_PER_CREATURE,
        [SCORE_TREASURE] = (int64_t)run->stats.treasure * POINTS_PER_TREASURE,
        [SCORE_SECRETS] = (int64_t)run->stats.secrets * POINTS_PER_SECRET,
        [SCORE_WIN] = run_is_won(run) ? POINTS_FOR_WIN : 0,
        [SCORE_SPEED] = run_is_won(run) ? max_int64(seconds_saved, 0) * POINTS_PER_SECOND_SAVED : 0,
    };
    return points[part];
}

int64_t run_score(const RunSummary *run)
{
    int64_t score = 0;
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++)
        score += run_score_part(run, part);
    return score;
}
