/* Holds this process to a share of one core, however long it lives. It uses ITIMER_PROF. */
#ifndef CUB3D_SERVER_CPU_BUDGET_H
#define CUB3D_SERVER_CPU_BUDGET_H

#include <stdbool.h>

#include "cub3d/base/time.h"

typedef struct {
    int percent; /* of one core, on average; a process that uses more is made to sleep */
    Time burst;  /* the processor time that may be used at full speed */
} CpuLimit;

/*
 * For a process whose calls must not be interrupted by a signal. It calls cpu_budget_check from its
 * loops, and is killed by SIGPROF if it uses a whole burst without doing so.
 */
bool cpu_budget_start_polled(CpuLimit limit);
void cpu_budget_check(void);

/*
 * For any other process: a signal handler does the checking. A process that goes on computing after
 * signals_fatal has told it to end is killed by SIGPROF, within two bursts.
 */
bool cpu_budget_start_timed(CpuLimit limit);

#endif
