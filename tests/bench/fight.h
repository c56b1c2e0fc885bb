/* Recorded fights: one with every weapon, and the busiest of some descents. */
#ifndef TESTS_BENCH_FIGHT_H
#define TESTS_BENCH_FIGHT_H

#include "bench/common.h"
#include "cub3d/game/command.h"

/* Writes "fight.cub" and a minute of "fight.rec", or exits if the player is spared or falls. */
void fight_write(const Bench *bench);

enum {
    FIGHT_SEEK_TICKS = 5 * TICKS_PER_SECOND /* for one press of a turn key in a replay */
};

/* Fifteen seconds of a descent. */
typedef struct {
    int seeks; /* from the start of its recording */
    int depth;
    double things; /* the mean number of waking creatures and projectiles */
} Stretch;

/* Finds the busiest stretch in ten of the careful bot's runs, and writes that run as "descent.rec".
 */
Stretch fight_write_descent(const Bench *bench);

#endif
