/* A recorded fight: a slow walk down a hall of creatures and barrels, with each weapon in turn. */
#ifndef TESTS_BENCH_FIGHT_H
#define TESTS_BENCH_FIGHT_H

#include "bench/common.h"

/* Writes "fight.cub" and a minute of "fight.rec", or exits if the player is spared or falls. */
void fight_write(const Bench *bench);

#endif
