/* A player's terminal from taking it over to handing it back: its signals, its idling and its
 * frames. */
#ifndef CUB3D_APP_CONSOLE_H
#define CUB3D_APP_CONSOLE_H

#include "app/presenter.h"
#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"

typedef struct {
    const Options *options;
    Terminal terminal;
    Presenter presenter;
    Time last_input, left;
    int fatal_signal;
    bool wants_to_stop; /* as by Ctrl-Z; see console_stop */
    bool has_resumed;   /* after a stop of either kind; the caller clears it */
} Console;

/* Prints why not, unless a signal came. Close it either way. */
ExitStatus console_open(Console *console, const Options *options, TermProbe probe);
void console_close(Console *console);

bool console_goes_on(const Console *console);

/* Sleeps until input, a signal or that time. */
void console_wait(Console *console, Time wake);

/* The next event that is not the console's own affair. */
bool console_next_event(Console *console, Time now, Event *event);

/* Returns when to call again. */
Time console_show(Console *console, Showing *showing, Time now);

/* Suspends the job, and returns once it is continued. */
void console_stop(Console *console);

/* Gives the screen back to the shell. */
void console_leave(Console *console);

/* After that: prints whatever went wrong. */
ExitStatus console_report(const Console *console);

#endif
