/* Signals, turned into something that the play loop can poll for. */
#ifndef CUB3D_TERM_SIGNALS_H
#define CUB3D_TERM_SIGNALS_H

#include <stdbool.h>

typedef struct {
    int fatal; /* the number of a signal that should end the program, or 0 */
    bool resized, suspend, continued;
} Signals;

/* Call before ncurses starts, or it installs its own. A crash calls `on_crash` at once. */
bool signals_install(void (*on_crash)(void *), void *context);

/* For a child that is to end only when its work does, or by an alarm. */
void signals_ignore(void);

/* Call before the context of `on_crash` is freed. */
void signals_forget_crash(void);

/* Becomes readable when there is something to take. */
int signals_descriptor(void);

/* What has arrived since the last call. A fatal signal is reported by every later call too. */
Signals signals_take(void);

/* The fatal signal received, or 0. Other signals stay pending. */
int signals_fatal(void);

/* Stops the job, as the terminal driver would for Ctrl-Z, and returns when it is continued. */
void signals_stop_job(void);

/* Ends the process by that signal, so that its parent can tell. */
void signals_die_of(int number);

#endif
