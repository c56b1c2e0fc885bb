/* The listener's answers to the host's commands; control.h lists them. */
#ifndef CUB3D_SERVER_SSH_CONTROL_REQUESTS_H
#define CUB3D_SERVER_SSH_CONTROL_REQUESTS_H

#include "server/ssh/listener_state.h"

/* Answers the request and closes its descriptors, at once or when its reload is over. */
void control_requests_handle(Listener *listener, const ControlRequest *request, Time now);

#endif
