/* Linked or preloaded, this makes today the day on which the files of 1.1.0 were made. */
#include "config.h"

#include <time.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's name is reserved. */
time_t time(time_t *result)
{
    const time_t noon = 1797768000; /* of 2026-12-20, UTC */
    if (result)
        *result = noon;
    return noon;
}
