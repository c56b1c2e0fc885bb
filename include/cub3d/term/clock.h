/* The one place that reads a clock. */
#ifndef CUB3D_TERM_CLOCK_H
#define CUB3D_TERM_CLOCK_H

#include "cub3d/base/time.h"

/* Never steps back. */
Time clock_now(void);

/* The milliseconds for poll to wait until then: rounded up, and -1 for NEVER. */
int clock_poll_timeout(Time deadline);

#endif
