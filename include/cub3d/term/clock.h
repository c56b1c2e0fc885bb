/* The one place that reads a clock, or waits on one. */
#ifndef CUB3D_TERM_CLOCK_H
#define CUB3D_TERM_CLOCK_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/time.h"

/* Never steps back. */
Time clock_now(void);

Day clock_today(void);

/* A seed that is different in each process, and each time that the program runs. */
uint64_t clock_seed(void);

/* The local date and time, as fits in a file's name. */
void clock_stamp(char *text, size_t size);

typedef struct {
    int descriptor; /* negative to be left out */
    bool for_writing;
    bool is_ready; /* or has failed, which reading or writing will show */
} Awaited;

/* Sleeps until one is ready, the deadline or a signal. A signal returns false and sets errno. */
bool clock_wait(Awaited *awaited, int count, Time deadline);

#endif
