/*
 * A reload runs the installed program twice. First a child of the listener, the starter, loads the
 * maps, forks a new generation of servers, tries all that a listener needs, and exits. The listener
 * serves meanwhile, and has lost nothing if that fails. Then the listener itself executes the
 * program, and so keeps its process id, its sockets and its children.
 */
#ifndef CUB3D_SERVER_SSH_RELOAD_H
#define CUB3D_SERVER_SSH_RELOAD_H

#include "server/ssh/listener_state.h"

/* Why this process was started. */
typedef struct {
    enum {
        RELOAD_NONE,
        RELOAD_STARTER,
        RELOAD_SUCCESSOR,
    } kind;
    ServerSockets sockets; /* a starter's, for its game server */
    int server_socket;     /* a starter's, only to learn its address */
    int handover;          /* a successor's: the file that holds it */
} ReloadStep;

/* Fails, and prints why, if this program cannot take over from the one that started it. */
ExitStatus reload_read_step(ReloadStep *step);

/*
 * Forks the starter. `request` is NULL after a signal; otherwise the reload answers and closes it.
 */
void reload_begin(Listener *listener, const ControlRequest *request);

/* Call when the starter has ended, with its status from waitpid. It returns only on failure. */
void reload_finish(Listener *listener, int status);

/* Kills a starter that has taken too long. Returns when to call it again, or NEVER. */
Time reload_kill_overdue(const Reload *reload, Time now);

/* Logs the result, and gives it to the command that asked. `failure` is NULL after a success. */
void reload_report(Reload *reload, const char *failure);

/* Gives up a reload that is under way, if one is. */
void reload_cancel(Reload *reload);

#endif
