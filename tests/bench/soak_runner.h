/* The soak's visitors who set times. Each has a new key, says a line in the lobby, runs down a
 * corridor, and is killed as soon as the arcade says that the time is saved. */
#ifndef TESTS_BENCH_SOAK_RUNNER_H
#define TESTS_BENCH_SOAK_RUNNER_H

#include "bench/ssh_client.h"

#define SOAK_MAPS_OPTION "--maps=soak-maps"

/* Starts as {0}. */
typedef struct {
    SshClient client; /* its pty is NULL between runs */
    Time next_start, deadline;
    int reloads_at_start;
    int started, saved, saved_across_reload;
} SoakRunner;

/* Writes the corridor to the folder that SOAK_MAPS_OPTION names. */
void soak_runner_write_map(void);

/* Starts a run if one is due and `may_start`, or else takes a step of it. Call it often. */
void soak_runner_step(SoakRunner *runner, const ArcadeServer *server, bool may_start);

/* How many of the runners have a time in the arcade's database. */
int soak_runner_count_stored(void);

#endif
