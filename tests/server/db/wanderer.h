/* Runs on a day's descent, for tests. */
#ifndef TESTS_SERVER_DB_WANDERER_H
#define TESTS_SERVER_DB_WANDERER_H

#include "cub3d/match/descent.h"
#include "server/db/db_fixture.h"

Match *try_start(MapId floor);

/* Walks about at random, for that long or until the run is over. */
void try_wander(Match *match, uint64_t seed, int64_t ticks);

/* The same until the player falls. */
void try_fall(Match *match, uint64_t seed);

/* Sends the run with a summary that is false. */
WriteStatus try_submit(DbStorage *storage, const Match *match, bool is_over);

#endif
