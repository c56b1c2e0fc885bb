/* A slow, distant link on loopback, with the deep queue that makes real ones lag. */
#ifndef TESTS_SUPPORT_RELAY_H
#define TESTS_SUPPORT_RELAY_H

#include <sys/types.h>

#include "cub3d/base/time.h"

typedef struct {
    double bits_per_second; /* each way */
    Time round_trip;
} LinkShape;

typedef struct {
    pid_t process;
    int port;
} Relay;

/* Carries one connection to that port. */
Relay relay_start(int target_port, LinkShape shape);
void relay_stop(Relay relay);

/* Listens on a free port of 127.0.0.1. */
int loopback_listen(int *port);

/* Negative if nothing listens there. */
int loopback_connect(int port);

#endif
