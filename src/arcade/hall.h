/* The process that runs the rooms, and starts a process for each visitor. It has no key and no
 * ledger. */
#ifndef CUB3D_ARCADE_HALL_H
#define CUB3D_ARCADE_HALL_H

#include "arcade/house.h"

typedef struct {
    int lifeline;   /* closes when the arcade is to */
    int arrivals;   /* from the ssh processes */
    int enrolments; /* to the clerk */
    int clerk;      /* its wire */
} HallSockets;

ExitStatus hall_serve(House *house, HallSockets sockets);

#endif
