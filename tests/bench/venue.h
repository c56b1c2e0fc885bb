/* An arcade of a benchmark's own, on loopback, and its processes as Linux shows them. */
#ifndef TESTS_BENCH_VENUE_H
#define TESTS_BENCH_VENUE_H

#include "bench/common.h"

typedef enum {
    ROLE_LISTENER,
    ROLE_HALL,
    ROLE_CLERK,
    ROLE_SSH,
    ROLE_VISITOR,
    ROLE_COUNT,
} Role;

typedef struct {
    pid_t listener, hall, clerk;
    int port;
} Venue;

/* Summed over the processes of one role. */
typedef struct {
    int processes, descriptors;
    long private_kib, proportional_kib;
    Time cpu;
} Usage;

/* Runs the arcade that is beside the bench's program, with its state in the working directory. */
Venue venue_open(const Bench *bench, int max_visitors);

void venue_measure(const Venue *venue, Usage usage[ROLE_COUNT]);

/* Quicker, since it leaves out memory and descriptors. */
void venue_measure_cpu(const Venue *venue, Usage usage[ROLE_COUNT]);

/* Sends SIGTERM, and returns whether the arcade then ended well. */
bool venue_close(const Venue *venue);

/* Once the arcade is closed and the clients are gone: kills what is left, and counts it. */
int venue_end_orphans(void);

#endif
