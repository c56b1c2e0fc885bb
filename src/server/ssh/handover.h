/*
 * What a listener passes to the program that replaces it at a reload: its sockets and its children,
 * as rows of the control protocol.
 */
#ifndef CUB3D_SERVER_SSH_HANDOVER_H
#define CUB3D_SERVER_SSH_HANDOVER_H

#include "server/ssh/listener_state.h"

/*
 * Raise it with any change to these rows or to the control protocol that an older program would
 * misread. A reload between programs that differ in it is refused.
 */
enum {
    HANDOVER_VERSION = 1
};

void handover_format(const Listener *listener, Buffer *text);

/* The listener's children must have been initialised. False if the text is not a whole handover. */
bool handover_parse(Listener *listener, Span text);

#endif
