/* The listening socket and the host key. It counts who is in, and gives each connection a gate. */
#ifndef CUB3D_SERVER_SSH_LISTENER_H
#define CUB3D_SERVER_SSH_LISTENER_H

#include "arcade/house.h"

/* Prints what is wrong, and gives -1. */
int door_listen(const House *house);

/* Serves until a signal, or until the hall ends and so closes `lifeline`. */
ExitStatus door_serve(const House *house, int listener, int arrivals, int lifeline);

#endif
