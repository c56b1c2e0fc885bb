/*
 * The listener's signals. They stay blocked and are read from a descriptor, so that none is lost
 * while a reload replaces the program.
 */
#ifndef CUB3D_SERVER_LISTENER_SIGNALS_H
#define CUB3D_SERVER_LISTENER_SIGNALS_H

#include <stdbool.h>

typedef struct {
    bool stop, reload;
} ListenerSignals;

/*
 * Blocks them, and returns a descriptor that is readable when one has come or a child has ended. -1
 * on failure, with errno set.
 */
int listener_signals_open(void);

ListenerSignals listener_signals_take(int descriptor);

/* For a child, which is to end only when its work does, or by an alarm. */
void listener_signals_leave(void);

#endif
