/* A player's terminal, from taking it over to handing it back: signals, idling and frames. */
#ifndef CUB3D_CLIENT_CONSOLE_H
#define CUB3D_CLIENT_CONSOLE_H

#include "cub3d/cli/print.h"
#include "cub3d/client/presenter.h"

enum {
    RESTRICTED_FPS = 30,
    RESTRICTED_COLS = 200,
    RESTRICTED_ROWS = 60,
};

typedef struct {
    LookChoice look;
    DisplaySettings display;
    /*
     * For a stranger on the host's machine: their keys cannot stop the process or dump its core,
     * the picture's size and rate are capped, and `idle_seconds` without a key end the visit.
     */
    bool is_restricted;
    int idle_seconds;
} ConsoleSettings;

typedef struct {
    ConsoleSettings settings;
    Terminal terminal;
    Presenter presenter;
    Time last_input, left_at;
    int fatal_signal;
    bool wants_to_suspend; /* as by Ctrl-Z; see console_suspend */
    bool has_resumed;      /* after Ctrl-Z or SIGSTOP; the caller clears it */
} Console;

/* On failure it prints the cause, unless that is a signal. Close the console either way. */
ExitStatus console_open(Console *console, ConsoleSettings settings, TermProbe probe);
void console_close(Console *console);

bool console_is_running(const Console *console);

/* Sleeps until input, a signal or `wake`. */
void console_wait(Console *console, Time wake);

/* The next event, but for the control keys that the console acts on itself. */
bool console_next_event(Console *console, Time now, Event *event);

/* Paints `output` if a frame is due, with any warning about idling. Returns when to call again. */
Time console_show(Console *console, ScreenOutput *output, const Settings *settings, Time now);

/* Suspends the job, and returns once it is continued. */
void console_suspend(Console *console);

/* Gives the screen back to the shell. */
void console_leave(Console *console);

/* Prints whatever went wrong. Call it after console_leave. */
ExitStatus console_report(const Console *console);

#endif
